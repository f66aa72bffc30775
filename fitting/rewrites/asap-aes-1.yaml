- from: "1523"
  kind: chatty
  text: |
    Look, everybody loves computers. We message people, we get work done, and above all we look
    stuff up. But they're not exactly great for you, particularly when you basically live on one.
    Like, sit there a while and you start craving food, right? So you grab snacks. You log off a
    pound heavier. Now picture doing that daily. Yeah, it adds up.

    Then there's the aching. Stay on for hours and you've got sore eyes, cramped fingers, sore
    everything, honestly. Staring at one spot can wreck your vision, and all that typing can leave
    you with some hand condition so painful you can't use them for ages.

    Oh, and the machine suffers too. Run it nonstop and it might get too hot or simply quit, or it
    catches a virus and, boom, you're shopping for a replacement. So yeah, I've got loads of reasons
    not to be sold on them.
- from: "511"
  kind: chatty
  text: |
    Hey Newspaper, so here's my take: computers aren't hurting you. They teach you stuff, they keep
    you talking to your buddies, and they kill boredom. They can even set you up for a career! Take
    computer engineering, where you earn a nice paycheck repairing the things. Tough in the
    beginning, sure, but whatever you're stuck on, a search engine has it.

    And messaging? That's pretty much the top activity at any age. Upside, you don't burn through
    minutes, so you owe the phone company less. Downside, it's rough on your vision, so, you know,
    sit back a bit. Plus there's just endless fun out there. I've got three favorite sites myself,
    all packed with games for children and grown-ups alike.

    So there you go: learning, cheaper calls, a good time. And okay, maybe they eat into your
    workouts or strain your eyes. Big deal. Set yourself a cutoff, go get moving, and keep your face
    away from the monitor.
- from: "882"
  kind: bullets
  text: |
    - Computer use should not increase: whatever good it does society, it harms users in several
      ways.
    - Screen hours crowd out physical activity, the outdoors and loved ones.
    - Athletes need to keep in condition. I wrestle and play baseball, and skipping daily training
      would leave me unfit and weak for my next competition.
    - Olympians surely train every day to outmuscle and outrun their rivals, which makes whole days
      at a desk hard for me to understand.
    - The natural world, from mountain trails to lakes, is among Earth's loveliest sights.
    - I go hunting and fishing through most of the year, occasionally even in winter; those who stay
      indoors online miss that gift.
    - A day at the keyboard means no outings with pals, no cycling with a brother, no fishing and no
      forest strolls.
    - Relatives are the most precious thing we have, and they deserve room in our schedule.
    - Computers have their merits, but we all gain by cutting back.
- from: "1750"
  kind: bullets
  text: |
    - Computers are in use worldwide, and despite the critics I think they improve how we live.
    - They keep us connected through email, video calls and sites like Facebook, Twitter and
      MySpace.
    - My cousin lives far away, and occasional video calls are our only means of reaching him.
    - Today's machines are already impressive, so picture them some years from now.
    - Growing sales give manufacturers an incentive to develop new models.
    - Young people benefit enormously: a large share of American children log on daily for
      schoolwork, gaming and messaging friends.
    - People of all ages look up instructions or locate spots around town.
    - In short, they connect us, keep advancing and support children. The rest of the world is on
      board, so why not you?
- from: "234"
  kind: fluent
  text: |
    Critics often argue that computers consume too many hours, discourage physical activity and harm
    our vision. Although they may have a point, I consider the technology valuable, since it allows
    us to communicate across distances, discover other parts of the globe and investigate any
    subject.

    To begin with, webcams and messaging networks let us converse free of telephone charges. Some of
    my relatives live abroad, and because international calls are so costly, we rely on video and
    messages. Otherwise I would hardly be in touch with them.

    Computers also open a window onto other nations. Before every holiday, my mother reads up on our
    destination. When we recently visited somewhere tropical, she checked online which things to
    bring, sparing us a suitcase full of unsuitable belongings.

    Finally, they are superb study tools, and I have turned to mine on countless occasions. Printed
    reference works are useful, yet they cannot match the web's wealth of pages, images, clips and
    maps. Teachers sometimes even insist on online sources for assignments, and a home machine
    develops abilities that are needed in class.

    Overall, the advantages prevail: affordable conversation, insight into other cultures and easy
    access to knowledge.
- from: "1410"
  kind: fluent
  text: |
    To the editor:

    Computers do our communities more harm than good. With so many of my peers leading sedentary
    lives, I worry that childhood obesity will become widespread. Rather than moving about in the
    fresh air, they opt to stare at a monitor from morning to night, and studies have tied this
    inactivity to Facebook, MySpace and Twitter.

    Poor health is not the only damage such platforms cause. Online harassment has pushed teens
    everywhere close to taking their own lives, and few users realize how many predators lurk there,
    posing a risk of kidnapping, sexual assault or even graver crimes. Outdoor time with friends
    offers protection from these threats, and even a short jog does a surprising amount of good.

    I am equally convinced that we belong with our relatives, sharing pastimes and evening meals.
    Such habits strengthen bonds and encourage wiser decisions about health. Keeping fit, logging
    off and being together are worth far more than keyboard skills or online conversation. The
    internet exposes us to bullies and threatening strangers; a wholesome lifestyle is the better
    path.
- from: "492"
  kind: reordered
  text: |
    To the editor:

    My mother likes to say that the internet seems harmless right up to the moment somebody is
    harmed. She is right: users who reveal too many personal details have been wounded and
    occasionally killed. That is one of three reasons why, having followed your debate, I side
    against computers.

    Indecent behavior is another. My technology course showed me that these machines are misused in
    more ways than I had imagined. What sort of twisted person creates such websites? And why
    haven't manufacturers simply barred access to them?

    Then there is children's fitness. Surely you will accept that technology is the leading cause of
    rising obesity, since each hour at a screen might have been spent outdoors, provided the sun is
    shining.

    Between the physical danger, the improper content and the inactivity, I plainly have little love
    for computers. Please keep my warnings in mind.
- from: "384"
  kind: reordered
  text: |
    To whom it may concern:

    A motorist whose hands and eyes work poorly together should expect steep insurance costs, and
    will struggle with plenty of other tasks as well. Computers sharpen that essential skill, which
    is one reason I am sure they do us good.

    They also connect us. Chatting online with classmates lets you check homework and deadlines or
    arrange to meet. When a class project concerns another region of the globe, Skype, Facebook and
    similar services put you in touch with people who can describe their culture.

    Travelers gain as well, because they can read up on a distant destination, locate decent lodging
    and, with a quick Google search, work out how to get around.

    Safer driving, keeping on top of your tasks and well-informed trips: all of these show why
    society is better off with computers.
- from: "845"
  kind: paragraph
  text: |
    Ever been too unwell to face going out? These days every purchase can be made over the web.
    Trips to the shops for clothing or home furnishings are unnecessary, because nearly any retailer
    is a few keystrokes away. Within ten minutes you could order a new sofa along with the week's
    food, and even homes and vehicles are on offer. A decade and a half back, nobody would have
    guessed how deeply online retail would transform our lives.
- from: "1462"
  kind: paragraph
  text: |
    Picture a society in which joblessness soars, messages and education slow to a crawl, and
    anxiety is everywhere. We would face exactly that if every computer vanished. In my view, their
    value is widely underestimated. They expand our knowledge and train our reflexes, they are
    central to careers like accounting, and gaming offers a way to unwind when the day has been
    rough. Education, which holds a community together, prepares the young to thrive as grown-ups,
    and technology has made instruction far quicker.
- from: "1183"
  kind: paragraph
  text: |
    Honestly, I'd say computers are bad news, and here's why. They damage your vision, they're risky
    with small children around, and they keep you from the people you care about. Start with vision.
    Gaze at a monitor nonstop and you might lose your sight, and that eye strain can even turn into
    major head trouble. Then there are the little ones at home, who could walk in while you've got a
    grown-up film playing that they're way too young for.
- from: "195"
  kind: paragraph
  text: |
    Your view of computers is a truly original one. Nowadays we certainly depend on them to find
    facts, though one may ask why they are essential when people once had none. According to
    studies, a sizeable share of the public regards them as all-important. Allow me to elaborate.
    They let us search for locations and message our loved ones. Still, the web suits only those who
    understand it and have no wish to be cruel, and youngsters should keep a sensible bedtime and
    remember to get outdoors.
