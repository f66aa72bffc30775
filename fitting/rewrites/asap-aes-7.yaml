- from: "18159"
  kind: chatty
  text: |
    So this one time my stepmom Jody and I took my brother in to have his knee checked, and, no
    joke, we sat out there two, maybe three hours. Jody's getting super annoyed, and I'm the one
    going, "He'll be here any minute." Me! We just messed around on my brother's phone, which sort
    of calmed me down. Funny, because waiting is not my thing, and people are always telling me so.
    But I dunno, if I'm looking forward to something, I can do it. And I was dying to know whether
    the brace was coming off. It did! He was thrilled, so yeah, totally worth sitting there all that
    time.
- from: "17941"
  kind: chatty
  text: |
    Okay so I'd ordered these fitted league caps, right? And they told me shipping was just a few
    days, and I'm like, cool, not bad. The time zips past. Delivery day comes, the truck pulls up,
    I'm all pumped, and... it's a package for my mom. Ugh. Total letdown. But I figured, fine,
    tomorrow then. Nope. I was hanging in there, but barely, and after another couple of days I
    pretty much quit hoping. Then I walk in from hanging out at a buddy's place one afternoon and
    there they are. Yes! Guess all that waiting was good for something.
- from: "17980"
  kind: bullets
  text: |
    - Our family arranged a getaway to a large campsite with bookable plots, the drawback being a
      drive of several hours.
    - I brought reading material, drawing sheets and a game to make the most of it.
    - My sister and I competed for roughly an hour, though my mind was on our destination
      throughout.
    - The magazine turned out, to my surprise, to be on camping, which only increased my eagerness.
    - I sketched for thirty minutes, dozed for thirty more and then gazed at the highway, wide
      awake.
    - At last our arrival was announced and everyone cheered.
    - We pitched our things, visited the playground, swam and lit a campfire.
    - The long wait paid off, and the return drive felt much shorter.
- from: "19304"
  kind: bullets
  text: |
    - To me, being patient is facing a difficulty without grumbling.
    - When I owed my mother money and couldn't pay straight away, she simply waited and made no
      fuss.
    - It involves tolerance and sympathy, not constant pleading.
    - If your father has promised you pizza, sit tight until it arrives.
    - Others return the favor: should you be in front of the television and not ready to move, they
      will give you time.
    - Repeating a request is the opposite. I once pestered my mother for sweets at a store and got
      none, unaware that waiting for her reply would have earned me some.
- from: "18641"
  kind: fluent
  text: |
    My mount is a lovely paint mare with mismatched eyes, one blue and the other brown. She is pure
    white on one flank and splashed with brown on the opposite one, and she is rather round, being
    very fond of snacks. While I saddle her she knows a reward is coming, but it arrives only once
    she is bridled and has accepted the bit.

    As a beginner, I often get things wrong, and she usually bears my errors calmly, even when they
    annoy her. We both give our all, yet my skills are far from polished, so she has a good deal to
    tolerate.

    When the lesson ends, I remove her gear and groom her, and my teacher sends me to fetch her a
    snack. Her gaze follows me along the lengthy line of stalls, and she stands quietly till I
    return. After she has eaten, I turn her out in the field, where she takes a drink and gallops
    off to join her companions, free from waiting for the time being.
- from: "18811"
  kind: fluent
  text: |
    My patience was tested when I traveled with my parents, sister and grandmother to see our
    cousins. The five of us spent many hours squeezed into a little Cobalt, and our excitement made
    the journey hard to endure. I had been delighted on hearing of the plan, although I realized it
    would involve plenty of waiting. After a full day on the road we spent the night at a motel,
    then continued until we at last reached the lakeside home of my grandmother's sister. The
    reunion was wonderful.

    The return demanded patience once more. Saying goodbye was hard after such an enjoyable stay,
    and while the drive seemed quicker in that direction, it was hardly brief. We arrived exhausted
    and sick of the car, yet thankful that, unlike Grandma, we had no extra hour of travel ahead.
- from: "19136"
  kind: reordered
  text: |
    We celebrated at a teammate's home that night and had a wonderful time, because the victory had
    been a long while coming. I play in net for Farmington Hills, and the sport means a lot to me.
    The position demands talent and toughness, but above all an ability to wait, which is why my
    father reminds me before each match to stay composed, using what I call the three C's.

    That game proved him right. It was settled in the final period, when I made a huge stop and we
    found the net. Before that I had spent the opening period biding my time until a shot came and I
    could spring to life, then sat through the break, then stood at the second face-off willing us
    to score. My patience was rewarded.
- from: "19079"
  kind: reordered
  text: |
    The last stop of my medical appointment was a crowded lab on the floor below, where I sat
    quietly until my name came up for a blood draw. By then I had already had plenty of practice at
    waiting. Earlier, my mother and I had been shown to an exam room and left there for ages. We
    chatted to pass the time, and when I asked about the delay, she had no idea and told me to sit
    tight. The staff did apologize for it as they handed her the paperwork. That was after the
    physician had finally returned to quiz me on my diet and physical activity, to which I had no
    real answers. All in all, the visit showed that I can be patient.
- from: "19216"
  kind: paragraph
  text: |
    Waiting doesn't come naturally to me, since I prefer everything to happen immediately. I can
    manage it, provided the delay is brief. I tend to hurry through my social life, though never
    through my assignments. To have patience is to let time pass with no whining or grumbling.
    Suppose a party doesn't begin until much later in the day: you have hours to fill, and the clock
    appears to crawl.
- from: "18714"
  kind: paragraph
  text: |
    When my mother explained that the bills left no money for presents, I understood. She felt she
    was failing me, but I assured her that I had enough and wished only for her company on the
    holiday. She couldn't see how well she was managing alone, raising all her children with no
    support from my father, even though some were his. He kept claiming that he'd provide for me if
    he could, but I refused to listen, knowing none of it was true. She took on a second job just to
    stay afloat.
- from: "17945"
  kind: paragraph
  text: |
    Life's been a real roller coaster since a relative of mine landed in the hospital when her old
    surgical wound split open. Going to see her has cost me four school days altogether. I've
    returned now and I'm scrambling to get up to date. Two courses are done, social studies
    included, but the rest, not yet. The rule is a single make-up day for each absence, but my
    remaining teachers have been so understanding, and they're delaying my marks until I'm ready.
- from: "18228"
  kind: paragraph
  text: |
    Knowing how to wait is an advantage in chess and checkers, where an opponent's turn gives you a
    chance to plan your reply. The same quality matters in class assignments as much as in play.
    Consider, too, the night before a holiday, when everybody longs for daybreak yet must hold out
    until it comes. Birthdays are similar: the gifts are a mystery, and you must resist sneaking a
    look until it is time to unwrap them.
