- from: "698"
  kind: chatty
  text: |
    Yeah, honestly, if your school lets you learn from home, sounds good to me. Some kids just can't
    focus with their buddies goofing off all over the room. Happens constantly where I go. That's
    actually why a friend of mine went online, after his folks found out how badly he was doing. And
    this other guy I know has a day job, so regular school's out. He logs on evenings, 6:30 to 9,
    and guess what, job and grades are both going fine.

    Me? I'd do it for the extra sleep, plus more time for assignments, since I'm kind of a
    work-alone type anyway and I'd be way happier. No clue how the video thing goes, exactly. I
    guess the teacher calls you and gives the lesson one on one? Which is great, 'cause you'd
    actually listen and not zone out. So yeah, I figure it'd help tons of people who have jobs or
    trouble at school.
- from: "526"
  kind: chatty
  text: |
    Learning from home is a win, if you ask me. You do the lessons when it suits you, so no
    stressing about showing up each morning or night. And nobody's bugging you, so you can actually
    pay attention to the material and not whatever else is going on. Plus it frees up a chunk of
    your day, for a job, say, or for other course stuff. Okay, there's one catch: if you're a
    parent, your little ones might barge in. But then again, you get to keep an eye on them and hang
    out together. So yeah, still worth it.
- from: "2193"
  kind: bullets
  text: |
    - Remote schooling strikes me as a poor choice, since it can hurt academic progress.
    - Pupils miss parts of the material, especially in mathematics and the sciences.
    - Unsupervised exams make dishonesty simple.
    - Without teamwork or classroom participation, abilities suffer.
    - Learners lose out on excursions and on games such as bingo and Kahoot.
    - They may grow insecure and later feel timid around coworkers.
    - Still, those too ill to attend need lessons they can follow from their house or a ward.
    - After a recent marrow transplant, my little brother was told to avoid crowds and classrooms
      while his immunity rebuilds; Apex courses have kept him from failing the year.
    - Like anything else, the option has pros and cons, easing some hardships and creating others.
    - As it suits certain people only, nobody can rule on whether it ought to exist.
- from: "1597"
  kind: bullets
  text: |
    - Virtual lessons help those who cannot get to a campus at any hour.
    - In every nation, some young people hold full-time jobs to cover expenses, feed and clothe
      relatives or raise siblings alone, which makes schooling hard.
    - Others travel or fly abroad for days or months, and long absences risk failed courses or a
      late diploma.
    - Remote learners can complete assignments or call their instructor once a shift ends or in any
      spare moment.
    - Study can happen anywhere with a laptop, mobile data or the local library; live sessions just
      add a webcam.
    - Such programs let many earn a diploma and improve their prospects while still supporting a
      household.
    - Grown-ups who left school early can catch up, and graduates can pursue a degree without
      quitting their jobs or setting foot on campus.
    - For busy workers and frequent travelers, it is the ideal route to a GED.
- from: "415"
  kind: fluent
  text: |
    Although certain schools permit remote attendance, their priority should be whatever best serves
    learning. They ought not to provide this alternative, as it breeds a careless attitude, invites
    distraction and makes study less effective.

    Plenty of young people are already casual about their schooling. With no grown-up present to
    insist on deadlines, they would submit work late, attach little value to their studies and
    probably idle the day away.

    Interruptions are also plentiful. Electronic gadgets, phones above all, tempt pupils to send
    messages and scroll through feeds during lessons. Weary and restless from the lack of company,
    they would leave the house frequently and might overlook their courses altogether.

    Moreover, learners depend on an instructor's direction. Deprived of it, they become lost, unsure
    of the next step and unable to grasp the material, so that what they know gradually erodes.

    Supporters of home-based study are therefore mistaken. Far from helping, it lowers output and
    leaves pupils bewildered, making it an inferior form of education.
- from: "1288"
  kind: fluent
  text: |
    With truancy rising annually, it is worth asking whether remote lessons would help. I believe
    everyone should be given that choice.

    Certain learners thrive on digital courses and recordings, particularly those who are
    self-reliant or dislike their current lessons. Many enjoy using computers and would welcome
    studying on one from their own living room. There would be no need to rise at dawn and pick an
    outfit; they could simply wake and log in.

    Young people do not always feel like facing school or their peers, and home can be a more
    comfortable, secure setting, where they may pause or have a snack at will, provided the
    assignments get done. Admittedly, they might lose focus or decide to skip a day. A mother or
    father should therefore be close by to motivate them, monitor their progress and lend a hand.

    For these reasons I support offering either live or recorded lessons. Those who prefer the
    classroom may of course remain there, while families who opt for home study must stay involved.
- from: "506"
  kind: reordered
  text: |
    Home instruction has its merits. A child who receives undivided attention tends to grasp
    material more fully, and lessons among relatives feel friendlier and more relaxed. Yet such
    children form no new friendships, and busy parents cannot always keep watch. Remote study also
    invites dishonesty and demands great self-discipline. Like most people, I therefore favor the
    classroom.

    Schools monitor progress through frequent exams and assignments as they vie with one another for
    reputation. This lets pupils demonstrate their knowledge, talent and commitment, and equips them
    to survive in a demanding world.

    Above all, attendance builds interpersonal ability. Mixing with instructors and with peers from
    varied households and income levels teaches young people a great deal, whether about other
    faiths and values or about styles of clothing and speech.

    Each method offers something, but while learning at home may cost less, it leaves a person
    ill-equipped. School produces more resilient, sociable and accomplished adults with more to
    contribute.
- from: "2439"
  kind: reordered
  text: |
    Anyone not yet studying remotely should start, for although the approach has pros and cons, it
    serves every learner well.

    For one thing, it encourages independent inquiry. On meeting an unfamiliar term or expression,
    pupils have the chance to look into it, and by pursuing what puzzles or interests them they
    build both understanding and ability.

    It is also economical in hours and dollars. Those without a car would otherwise pay for a costly
    Uber ride to campus, whereas logging on is cheap. Many support themselves and must earn enough
    to cover their expenses, so virtual lessons are their only means of raising their marks.

    Finally, comprehension improves. Adolescents in particular are often too embarrassed to speak up
    before a group, but over a video link they feel free to raise whatever confuses them and so
    master the subject.
- from: "1970"
  kind: paragraph
  text: |
    Since our mothers and fathers work and need us to look after younger siblings, it helps not
    having to go in, and depending on the schedule we could even sleep in. My older sister studies
    remotely through NOVA and finds it simpler, as she can hold a morning job and do her coursework
    in the evening, on Mondays, Wednesdays and Fridays only. Once I finish high school, I hope to
    earn my degree the same way.
- from: "177"
  kind: paragraph
  text: |
    Families are divided. One camp feels that virtual lessons shortchange children, whose attention
    is quickly drawn to whatever is going on nearby. The other considers them wonderful, since
    teenagers can complete their studies while pitching in around the house or holding down
    employment. Those in a traditional classroom, however, tend to be more attentive and engaged.
    In-person study is simpler, too: you progress faster, raise any doubt that occurs to you and
    collaborate with peers.
- from: "544"
  kind: paragraph
  text: |
    Say you've got a trip or something urgent to deal with. No problem, just hop on the site and see
    what's assigned. You can ditch the binder too, since a laptop's all you carry, and its programs
    keep you tidy and store your notes (people are forever leaving handouts behind or misplacing
    them). And since you're on wi-fi anyway, you can look up whatever confused you. The web just
    makes everything simpler.
- from: "113"
  kind: paragraph
  text: |
    Remote lessons and video calls could prove worthwhile. When instructors point pupils to the
    right sites, they can revisit and master what their courses cover. Families would have fewer
    worries about children being out of the classroom, and marks could rise thanks to educational
    pages and informative clips on the subject at hand. Mothers and fathers would also be spared
    phoning the office, hiring private teachers or running into legal trouble with the authorities.
