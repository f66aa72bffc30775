- from: "7218"
  kind: chatty
  text: |
    So basically, where this guy was riding turned the trip into way more of a slog. It's the middle
    of nowhere, for one. The only locals left are, like, his grandparents' age, and they give him
    awful directions. And is there anywhere to stop, a modern store or something? Nope. Just one
    gross, ancient pump and a single deserted building. Then you've got the ground itself, endless
    and bumpy and plain miserable, when he's already wiped out and thirsty. Oh, and it's summertime
    in California, and his bike has no air conditioning (I mean, whose does?). So yeah, all that
    made things worse.
- from: "6600"
  kind: chatty
  text: |
    Okay, so this biker's headed for Yosemite, and at first he's feeling pretty confident. He asks
    the way from these elderly guys who, honestly, seem like they've been parked on the same porch
    since the Carter years. And where do they send him? Straight out into the desert. It's blazing,
    he's barely got anything to drink, and there's not a soul or a house anywhere, so of course he
    ends up overheated, worn out and parched. Does he quit, though? Nah. He pedals on till he
    finally hits a small town and gets a cold drink and the break he badly needs.
- from: "7353"
  kind: bullets
  text: |
    - The surroundings have a powerful impact on the rider, who is crossing California's high desert
      in June.
    - The temperature is fierce, with the sun blazing overhead.
    - The area is so isolated, a true ghost town, that nobody can come to his aid.
    - With no stream or spring to top up his supply, thirst could have killed him.
    - Kneeling and straining at a corroded pump earns him nothing except tar-like sludge.
    - A venomous snake lying in his path might have struck him.
    - Climbing the slopes takes extra effort, which deepens both his exhaustion and his thirst.
- from: "6871"
  kind: bullets
  text: |
    - The landscape matters a great deal to anyone on a bike.
    - Slopes add difficulty: the narrator is clearly dismayed on spotting the climbs ahead.
    - Surface quality counts too: in "Rough Road Ahead" he reaches a broken stretch of pavement and,
      discouraged, is reluctant to go on.
    - High temperatures are a further factor: he repeatedly mentions exhaustion and thirst.
    - At one stage he even expects heatstroke to kill him.
    - Together these show how surroundings act on a person cycling through them.
- from: "7628"
  kind: fluent
  text: |
    The environment hinders the rider by turning his route into a far more demanding one. When level
    pavement gives way to a series of small hills, he can no longer hold a steady rhythm and must
    repeatedly increase and ease his effort, which drains his strength. He is also crossing the
    Californian high desert in June, so all of this exertion takes place under a blistering sun.
    Lastly, none of his initial three stopping points offers a chance to replenish his supply,
    quench his thirst or escape the heat, leaving him steadily more parched as the miles pass. Each
    of these conditions adds to the difficulty of the journey.
- from: "6364"
  kind: fluent
  text: |
    At times the brutal heat and barren landscape drive the rider to despair. He can only aim for
    the horizon, as no other landmark exists; there is not so much as a house or a mailbox to set as
    his next goal. The emptiness convinces him that he is utterly alone, beyond rescue and bound to
    perish of thirst. Matters deteriorate when a Welch's grape juice plant briefly raises his
    spirits, only to prove abandoned. That is the last straw, and he loses the will to continue.
    Barely conscious, he at last stumbles upon a bait shop and gets a drink. His surroundings, then,
    are chiefly to blame for his hopelessness.
- from: "7131"
  kind: reordered
  text: |
    Joe Kurmaskie was fortunate to come through his ride to Yosemite alive, and it took real grit to
    overcome so many setbacks. He was even reduced to sucking on stones to keep his mouth moist,
    since the one pump he found gave only boiling, acid-flavored liquid. The route rose and fell
    over hills and passed through deserted settlements. A direct, level road would have spared his
    strength and might have stretched his single bottle further in the June heat of the Californian
    desert. True, he had been given bad directions, but kinder weather and gentler ground would have
    made the ordeal far more bearable.
- from: "6571"
  kind: reordered
  text: |
    Only at the close of the essay does the rider's environment offer any comfort, when he reaches a
    bait shop and is so grateful that he feels like embracing Gary and Wilber and purchasing their
    wares. Until then, nearly everything around him works against him. A grape juice advertisement
    seems a vicious joke at his expense. So does the warning against speeding, posted where he is
    crawling along far below the limit and using up his water; it must have left him doubting that
    he would ever arrive. The climbs, meanwhile, likely added to the frustration of someone already
    baking in the sun.
- from: "7040"
  kind: paragraph
  text: |
    The story opens at a campsite beside a reservoir near Lodi, on an evening at the start of
    summer. Since California is hot at that season, the rider's central problem is having too little
    to drink, as the body loses fluid fast in such weather. He describes the sun growing fierce
    while he crosses the high desert in June. He also comes upon an absurdly big snake lying across
    his path, a reminder of how many hazards a bike trip can bring.
- from: "7128"
  kind: paragraph
  text: |
    First off, the temperature really drained him, since his body was fighting not to overheat. On
    top of that he was nearly dry by town number one, where the pump just gave him black goo and
    then salty water that felt close to boiling. So, nothing cold to drink. And then, barely a
    couple of miles on, he sees the level road turning into a bunch of little hills, which means
    he's hitting the toughest stretch with almost empty bottles.
- from: "7512"
  kind: paragraph
  text: |
    In "Rough Road Ahead," the rider's surroundings hold him back. He is crossing arid country at
    the height of summer with almost nothing to drink. Although Yosemite is his goal, faulty advice
    from a group of elderly locals sends him off course, and he pedals a great distance under the
    hot sun. His craving for water keeps interfering with his efforts to press on. A milder climate,
    I suspect, would have changed the outcome.
- from: "6838"
  kind: paragraph
  text: |
    The rider is stuck in scorching, parched country without a drop to drink for a long way around.
    Settlements are scarce as well, since few could survive in such a spot: he covers some forty
    miles before reaching any town at all. His need for a drink grows so severe that he recalls
    reading how a pebble in the mouth can distract a person from it, which leaves no doubt about how
    dehydrated he is.
