- from: "897"
  kind: chatty
  text: |
    Driving less is good for your wallet and, you know, the Earth. We blow so much cash on fuel just
    to go places. And sure, a car's fun, but think ahead a little. It's risky! People drive wasted,
    people zone out, stuff randomly breaks. And it's pricey, what with a fill-up every other day,
    repairs, servicing, all that.

    Then there's the exhaust heating up the planet. Like, I get it, a giant pickup with monster
    wheels and stacks, rolling coal, sounds like a blast. But the ice is melting and polar bears are
    out there sweating and starving. Somebody always pays for convenience, and here it's nature:
    dirtier air, higher temps, misery all round.

    You can literally see it in big cities. Smog's just fog plus fumes from traffic and, mainly,
    industry. Visit New York sometime and check out the haze, 'cause that's going in your lungs.
    It's no Beijing, okay, but it's a problem all over. So maybe cycle to the office? Good for you,
    good for the planet. Do it for the bears.
- from: "355"
  kind: chatty
  text: |
    Hey neighbors, you've gotta hear this. Places are ditching cars to cut gridlock and dirty air,
    and it's really working. It kicked off in this tiny German town, Vauban. Folks there say they're
    way more relaxed now. No traffic, less stress, who knew? Exhaust is way down too, and the shops
    got moved next to the footpaths, so you just stroll or pedal over, no trek to some mall.

    Then Paris, of all places, jumped in. Don't drive, they said, or it's 22 euros. Four thousand
    people got tickets, and 27 took it so badly their vehicles were towed. Honestly, if I'd paid for
    a car I couldn't use, that'd be me. But hey, jams dropped sixty percent, which is wild for a
    city that hectic.

    And now it's us. Research says that year after year people here purchase fewer vehicles, spend
    less time on the road and skip the license. Keep that up and we might actually fix the air and
    turn things around for the Earth. So dust off the bicycle now and then, or go on foot. I mean,
    how bad could it be?
- from: "1183"
  kind: bullets
  text: |
    - The long argument over driving is tilting toward restraint, and trials worldwide show cleaner
      air, calmer people and emptier roads.
    - Exhaust is gradually harming us: Paris restricted motoring after several days of almost
      unprecedented smog.
    - Cutting back would help both humans and the planet.
    - Nearly all of us have sat in a jam, an aggravating and surely unhealthy experience.
    - Encouraging other modes of travel eases gridlock and lifts well-being, and peak-hour limits
      have already thinned the roads sharply.
    - Driving accounts for much of the public's anxiety; one resident of a town without cars reports
      feeling far more content since giving hers up.
    - Going on foot, cycling, skating or hiking is much better for the body than riding in a seat.
    - As the most overweight nation, America should mandate these alternatives, since fitness brings
      happiness.
    - Less driving thus means better surroundings for everyone.
- from: "696"
  kind: bullets
  text: |
    - Most of us travel in fuel-burning vehicles, but cutting back would protect nature, our bodies
      and our budgets.
    - The opening source attributes roughly 62 percent of European and American emissions to
      automobiles, so reducing or ending their use would help greatly.
    - The fourth source reports yearly environmental gains as vehicle purchases and new licenses
      decline.
    - More traffic means dirtier air, which we cannot allow.
    - Robert Duffer describes a Paris blanketed in haze that soaks up exhaust; inhaling it is
      unavoidable and hazardous.
    - Purchase, repairs and refueling drain funds that might be saved or spent elsewhere.
    - One source puts the cost of ownership near 40,000, and violations bring penalties on top.
    - Everybody should drive less or stop altogether, and the decision rests with you.
- from: "615"
  kind: fluent
  text: |
    For all their convenience, automobiles do harm that is evident both in crowded cities and in a
    warming planet. Haze, heat-trapping emissions and anxiety make them a hazardous instrument.

    Dirty urban air is a worldwide worry, and numerous municipalities have responded by limiting
    traffic, whether through alternating days based on license numbers or through outright
    prohibition. The improvement has been remarkable, and even the United States, the foremost
    motoring nation, shows interest in following suit. Paris once suffered air comparable to that of
    notoriously dirty Beijing, yet its skies brightened once restrictions took effect.

    Emissions are also driving harsher temperatures, so fewer vehicles could rescue failing habitats
    and shrinking species. Bogota's days without traffic make a visible difference, and social
    scientists expect the decline in motoring to lower carbon output.

    The psychological toll is equally serious. Those who move to communities planned without
    automobiles report feeling calmer; one Vauban resident recalls constant strain as a driver and
    far greater contentment now.

    Armed with this knowledge, we may repair the damage at its source. As motorists grow fewer, all
    three problems are receding.
- from: "714"
  kind: fluent
  text: |
    Automobiles are now central to modern life, but their popularity has come at a cost to our
    routines and to nature. Driving less can both lower emissions and make neighborhoods more
    pleasant.

    Fewer trips would mean less carbon dioxide and other tailpipe pollution. Despite their
    wholesome-sounding label, greenhouse gases damage the ozone layer and thereby the well-being of
    all who breathe. Private vehicles generate 12 percent of Europe's output and as much as half in
    America's most traffic-heavy regions, so individuals can make a global difference merely by
    cutting back.

    A new lifestyle can also bring a new outlook. Heidrun Walter, a Vauban resident who works in
    media training and has two children, says that she felt constant strain as a driver and is far
    more content now. Pedestrians there hear voices in place of engines, and since shops line a
    central avenue instead of a remote motorway, errands require only a short stroll. The community
    has chosen practicality and wellness above hassle and polluted air. However handy vehicles may
    be, its inhabitants prefer life with fewer of them.
- from: "267"
  kind: reordered
  text: |
    Owners devoted to their Mustang convertibles or Ford pickups may insist that they are too
    careful to crash, but nobody can be certain. Although American mileage has fallen annually since
    its 2005 high, collisions still claim thousands of lives a year, thanks to motorists who are
    intoxicated, drowsy or on their phones. Picture a commuter, running late, who overlooks a
    crosswalk and fatally strikes a schoolchild. Buses and trains may be slower, yet they are far
    less dangerous.

    Air quality is another reason to cut back. Smoky diesel engines, which power about two-thirds of
    French vehicles, were held responsible for five days of haze in Paris. Officials barred even
    plates one day and odd ones the next, and traffic fell by 60 percent. Evidently automobiles do
    not suit every situation, and greener choices like cycling or going on foot would prevent the
    problem.

    Cars do more harm than good, poisoning our communities and endangering walkers everywhere.
    Unless we spend less time behind the wheel, the deaths and the fumes will go on.
- from: "609"
  kind: reordered
  text: |
    Some say that people are more content without automobiles, which maim and kill daily. Bogota,
    Colombia, holds a day on which nobody drives, and participants, undeterred by wet weather,
    praise it as a chance to relax and clean the air. The movement is now spreading to other
    nations.

    Town planning could make this normal. Because residents own vehicles, most communities are
    spread out, costing time and fuel. A compact layout would let people reach the shops on foot or
    by bicycle, return promptly for important occasions and worry less about pump prices. In
    Germany's Vauban, 70 percent of households have no car, and David Goldberg argues that the
    postwar habit of building around motorists must end.

    The public should also know about the ecological harm. Exhaust creates haze that sickens people
    and, unchecked, destroys harvests and wildlife. It dulls the sky above crowded New York, while
    Paris, as famous for dirty air as for the Eiffel Tower, has fined drivers who ignore its
    odd-even plate schedule. Driving less would give us happier lives, closer-knit towns and cleaner
    air.
- from: "1089"
  kind: paragraph
  text: |
    One report describes how a sharp rise in haze prompted the French capital to suspend motoring
    for a time. A few residents defied the order, yet the air improved so much that it was lifted
    within twenty-four hours. Andrew Selsky, meanwhile, recounts how Bogota pioneered an annual day
    without automobiles to encourage other ways of getting around and to cut pollution. Its success
    has inspired further nations to curb their own traffic.
- from: "903"
  kind: paragraph
  text: |
    The haze got so bad in Paris that they literally outlawed driving for several days. And they
    meant it: get caught behind the wheel and you owed 22 euros, so about $31. No other capital in
    Europe was as dirty. We're talking roughly 147 micrograms, versus just 79.7 in London. With
    readings like that, no wonder they went for something so drastic. If we cut back now, we can
    skip those kinds of emergency rules and, better yet, breathe clean air.
- from: "834"
  kind: paragraph
  text: |
    Driving less reshapes communities, as the German district of Vauban demonstrates. The experiment
    there has flourished: seven in ten households have no vehicle, and 57 percent of residents
    parted with one to move in. Heidrun Walter, who works in media training, recalls feeling
    perpetually on edge as a driver and says she is far more content today, a sentiment plenty of
    her neighbors share. Such places are also denser, better served by transit and less given over
    to parked vehicles, making daily life simpler and more pleasant.
- from: "805"
  kind: paragraph
  text: |
    Encouraging other ways to travel might boost neighborhood businesses while calming our nerves.
    An entrepreneur who joined Bogota's day without cars welcomed it as a chance to unwind and clean
    up the atmosphere. It is easy to understand why those involved feel more relaxed, as aggravation
    is nearly inescapable behind the wheel. From the man who swerves in front of you to the elderly
    woman crawling along, someone is bound to get under your skin.
