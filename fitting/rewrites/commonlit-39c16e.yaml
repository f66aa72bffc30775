- from: "4811"
  kind: chatty
  text: |
    Okay, so Aristotle's first thing is that what happens onstage has to make people feel something.
    Fear, mainly. He doesn't mean thrills or shocks, 'cause those are cheap and over in a second,
    whereas dread and sorrow kind of build the whole way through. Next, the story's gotta be
    complicated. Which is sort of the same point, really, since you need a long, layered storyline
    to get those feelings going. And last? Don't let us watch the bad guy go down. Once he's gone,
    that's it, everything's wrapped up, people get their closure and all that emotion just drains
    away.
- from: "1169"
  kind: chatty
  text: |
    Basically, for Aristotle, you start with a lead you can identify with who's got everything going
    for them. Money, influence, the works. And then they mess up, and that kicks things off. Thing
    two is some kind of weakness, you know, a trait that skews how they reason and deal with
    trouble. Then comes the crash, usually thanks to that same weakness. Say they're too proud, so
    their judgment's off, so they wind up in riskier and riskier spots. And weirdly, that's when we
    connect with them the most, 'cause we realize, huh, they're a lot like us.
- from: "2894"
  kind: bullets
  text: |
    - The protagonist who falls should be neither saint nor villain, and is undone by a mistaken
      decision, as the second paragraph explains.
    - Aristotle uses this to set strong tragic storylines apart from the rest.
    - The tale needs careful, painstaking design: he calls for an intricate structure over a plain
      one.
    - It should draw on figures like Oedipus, Orestes, Alcmaeon, Thyestes, Meleager and Telephus.
    - These thinkers and personalities from Greek myth helped give rise to several of the finest
      works in the genre.
    - Their stories hold no humor or joy, veering abruptly into a chain of disasters instead.
- from: "3208"
  kind: bullets
  text: |
    - A model tragedy rests on storyline, protagonist and spectacle.
    - Storyline: for Aristotle, luck must run from favorable to unfavorable and never the reverse,
      so events begin well, sour and do not recover.
    - Protagonist: those who fall ought to be famous and wealthy.
    - Spectacle: this is his term for the fall itself, which must not merely show an upright person
      sliding from success into hardship.
    - Hardship alone is insufficient; graver events are required.
- from: "3849"
  kind: fluent
  text: |
    According to Aristotle, the finest tragedies portray events that arouse compassion or dread, and
    a work that stirs neither does not truly belong to the genre. He further holds that the
    protagonist must not simply pass from good fortune into hardship, as such an arc fails to awaken
    the required emotions. Finally, a playwright ought to avoid depicting the ruin of a figure
    presented chiefly as wicked. Although audiences might find that outcome gratifying, it would not
    produce the response he considers indispensable to the form.
- from: "7134"
  kind: fluent
  text: |
    A model tragedy depends first on its storyline, which, as the heart of the work, largely
    determines what readers carry away. Only when it is strong can the remaining components combine
    into something great, and it must be lucid and economical enough for viewers to follow. The cast
    is equally significant, since these figures give spectators someone to identify with, carry the
    action forward and shape emotional responses. Lastly, the conclusion must be gripping, for it is
    the final thing people experience and so weighs heavily with them. In Aristotle's view, each
    kind of story calls for its own sort of resolution.
- from: "2670"
  kind: reordered
  text: |
    Aristotle saw no value in rooting for a villain's ruin. For him, the best tragedies move from
    happiness to calamity, and a person's suffering stems from a serious mistake or weakness instead
    of wickedness, in someone who is, if anything, better than average. Nothing should draw
    attention from that suffering, so a soundly built story follows one thread and avoids tangled
    side concerns. The aim is to transfer the drama's feelings to those watching, leaving each
    spectator filled with compassion and dread.
- from: "3577"
  kind: reordered
  text: |
    A tragic protagonist needs a height from which to drop, and must therefore begin the story rich
    and well regarded. From there, a poor decision should turn success into ruin, a pattern designed
    to win the spectators' compassion. Moral standing serves the same purpose. Watching a wicked
    figure come to grief would please viewers instead of moving them, so the best tragedies center
    on someone who falls between great virtue and great villainy.
- from: "1689"
  kind: paragraph
  text: |
    Few things matter more to a great tragedy than its storyline, meaning the sequence of events,
    which has to hook viewers and make them care without growing so tangled that they lose track.
    The cast is vital as well, and must be skillfully drawn if people are to stay engaged. Aristotle
    points to particular traits that serve such figures well, for instance a protagonist doomed by
    one weakness.
- from: "1850"
  kind: paragraph
  text: |
    For a tragedy to be flawless, it needs an intricate design, with events that startle viewers and
    stir compassion and dread. Second, the storyline has to be soundly built: instead of the
    foreseeable rise from misery to happiness, fortunes might run the other way. The finishing touch
    is a twofold storyline, the reverse of a catastrophe, which can apply to virtuous and wicked
    alike and plays on the spectators' soft spots.
- from: "5451"
  kind: paragraph
  text: |
    You need a tight storyline that sticks to one central concern, not a bunch of them wandering off
    from the main arc. You also want an intricate design, with personal moments that show and stir
    up compassion and dread, since that's what makes it tragic and lets us see ourselves in it. And
    number three is the no-brainer: the lead finally goes down, just as we saw coming, thanks to his
    own character defects.
- from: "967"
  kind: paragraph
  text: |
    The starting point is an imperfect protagonist, whose weakness generates the central struggle
    and in time brings about his ruin. Next comes a moment of insight into who he is or how he has
    lived, which steers the narrative in one direction or the other as he looks inward and changes
    course. At last his destiny reverses and he meets his closing catastrophe, a collapse of luck
    that ends the tale and defines it.
