# Model-written rewrites; `from` is the id of the source row.
- from: "62244-3-1"
  kind: chatty
  text: |
    So Larry Dobbin is basically the number two guy to John Willard on their spaceship, the Mary
    Lou. Nine years before we meet them, they took off from Rocket Port to see if some extra
    planetoid might be lurking out past Pluto. Dobbin's the friend Willard tells everything to, and
    he works the controls, maybe as a co-pilot. But they don't even make it five years before a
    meteor smacks into them and wrecks parts of the ship for good. The assimilators and convertors
    come through fine, so they can live on board, they just can't go anywhere. Dobbin gets badly
    hurt too, probably in that same crash. When things kick off he's on his deathbed, and he spots a
    vessel way out there and swears it's the ghost ship, here to collect him. Then he's gone, just
    like that. Willard grieves and keeps the proper vigil, and after a couple of days he gets rid of
    the body, which ends up as raw energy to power the ship.
- from: "51398-3-1"
  kind: bullets
  text: |
    - Apart from the seal-people, Kaiser has contact with no living beings.
    - They aren't especially bright, but they're sociable and pose little danger.
    - Being stranded regardless, he often drops by their village to check what has changed.
    - They also matter because they carry the same symbiote that takes hold in Kaiser; it alters
      their bodies to cope with the Big Muddy's shifting climate.
    - The longer he is around them, the more his low opinion softens, given their ability to
      transform.
    - In the end he cuts off contact with the mother ship to live among them, so they turn into a
      kind of adopted family.
- from: "51241-5-3"
  kind: fluent
  text: |
    Identity preoccupies Roddie from beginning to end, since he is unlike either Molly or the
    soldiers. He is subject to pain, heat and chill, as well as fatigue, hunger and drowsiness, and
    even in childhood he understood that none of this was shared by the robots around him. The
    discovery brought him to tears, a reaction that set him further apart. Once Ida enters his life,
    he gradually studies the way she acts and notices how much they have in common. She insists that
    he is no machine but a person. Although he regards reason as the mark of a higher being, he
    recognises that his emotions keep him from being wholly logical. In her company he at last comes
    to see himself as a man rather than one of the soldiers.
- from: "51152-2-1"
  kind: reordered
  text: |
    The Thinkers owe their power and their sway over politics to a trick called Maizie. Faking
    things is their habit, a supposed voyage to Mars being one example, though they dream of someday
    building the real articles and so earning a place among true scientists. Two men who see through
    them argue about going public: the young Willard Farquar is eager to unmask the device, while
    the aged physicist Opperly suspects that the fraud thrives because the age craves miraculous
    answers.

    The mechanism is simple. One of the Thinkers, Jorj Helmuth, puts each query on tape, which winds
    through the apparatus to a hidden chamber. There a human being composes a reply by hand, and
    Jorj delivers it to the enquirer. What passes for a brilliant computer, able to settle hard
    matters of government and political tactics, is thus just a box with somebody inside.
- from: "51351-3-1"
  kind: chatty
  text: |
    Nagurski's take is that a Captain ought to cut the Spacemen some slack. They're sharp guys, so
    they'll figure out on their own that you're giving good advice, and then they'll actually want
    you in charge. He counts on the crew to make good calls, and that's why they count on him.
    Gavin? Total opposite. He's never been on a mission before, he expects everybody to do as
    they're told, and he has zero faith in any of them. Obedience is all he's after. They also clash
    over Gavin's plan for getting out of Transphasia, which Nagurski finds overly careful and a
    danger to the entire group. Gavin figures the guy just wants a less risky post, and that
    trusting the crew is what got him bumped down from Captain to First Officer. But nope, Nagurski
    says he just wanted to take it easier and earn more money.
- from: "63862-5-2"
  kind: bullets
  text: |
    - Several characters treat their obligations as something worth dying for.
    - Evelyn's dad, Kane, commands The Defender and must fight on behalf of those who live there,
      though it costs him his life.
    - Evelyn's own task is comparable: blow up the planet, wiping out Invaders and Defenders alike,
      and perish along with them.
    - She understands what is required and spares no effort to carry it out.
    - On finding the destruct button damaged, she therefore adopts a false identity.
    - Her commitment drives her to once unthinkable acts, including taking her father's life so she
      won't be exposed.
- from: "63860-4-1"
  kind: fluent
  text: |
    Several air locks seal the vessel, and its control room contains a board covered in studs. The
    pilot wears a headset, while commands are issued over a loudspeaker. Whenever the craft must
    evade enemy detection, its engines are shut down and it goes dark, with reserve tanks of oxygen
    kept for these occasions. Certain crew members carry blasters, and the fighting, conducted with
    ray guns and port guns, makes hardly a sound. Piping runs everywhere. Down in the engine room, a
    selector and a screen maintain the vessel's operation; the former depends on Toxia gas, which
    humans cannot tolerate. The same compartment houses the enormous equipment that provides
    propulsion, including a broken cylinder that shines like gold, along with weighty rods that have
    to be raised.
- from: "51305-2-2"
  kind: reordered
  text: |
    Vivian Casey is really an officer of the North American Mounted Police, who has been trailing
    Kevin and the Doc to put an end to Doc's way of travelling through time. Kevin learns this only
    when he finds himself facing her little pistol. Their earlier meeting had been no accident.
    Seeing a conspicuously spotless young lady at a bus stop, he took her for a teacher on holiday
    and asked her for coffee money. She agreed on condition that she came along, and he grudgingly
    let her treat him to hamburgers and coffee. Beaming, she gave her name, then asked for something
    in return, handing over a magazine coupon for ordering "The Scarlet Book".

    The story closes with her weeping against Kevin in relief that the time machine is gone. He
    smashed it after slipping out of her judo grip during the struggle to deny it to the Martians.
    It is largely thanks to her that he works out who he is and what Doc had been up to.
- from: "61007-4-2"
  kind: chatty
  text: |
    Okay, so those folks the Little Probe's crew finds on the moon? They're in on a super elaborate
    scam to recreate Adam and Eve from the Bible. Everybody knows that version of paradise, and the
    serpent cashes in on it, because he gets that people can't resist anything that looks flawless.
    Every little piece of the act is there to make the place feel real and inviting. They even ditch
    bits of the English Bible, so the couple go by Ha Adamah and Hawwah, like in the Hebrew.
    Religion shows up in one more big way, too: the ship has a Jesuit on it, Father Briton. And he's
    the one who isn't buying it. He keeps poking around with questions while he's down there, trying
    to find out what's really up. His shipmates can't believe the priest, of all people, is the
    doubter, but he's gone over each encounter so closely that he wins them over.
- from: "63862-4-3"
  kind: bullets
  text: |
    - Told by her father to take the final ship off The Defender, Evelyn insists on remaining, so
      pushing the battle's last button falls to her.
    - The mentors work on a way out for her, as Gordon's child, so she can live on carrying the
      Terrans' secret.
    - Someone has to get away with that knowledge, since the blast meant to wipe out the two globes
      will cut off radio links to Terra for years.
    - Looking for the box once the blast is over, she finds it in pieces and resolves to bring about
      the stalemate in space herself.
    - As a result she immobilises a soldier, gets away from the inquisitor and eventually takes her
      own father's life.
- from: "51152-3-1"
  kind: fluent
  text: |
    Jorj Helmuth heads an organisation known as the Thinkers. Besides Helmuth himself, who acts as
    go-between for the authorities and the supposedly brilliant computer Maizie, it comprises
    Tregarron, who sits within the device composing its answers, and a nameless spaceman. The public
    believes the latter journeys to Mars to bring back the insights of the Martians, though he
    actually just drifts high above the Earth. By promoting Maizie as capable of resolving any
    difficult question, the group has fooled the country's leaders, among them the US President and
    cabinet, when the replies really come from a human operator. The plot centres on a session these
    leaders have with the machine, together with a conversation in which the physicists Opperly and
    Farquar, both of whom know about the fraud, differ over how widely to make it known.
- from: "62212-5-1"
  kind: reordered
  text: |
    Patti Gray's journey to Earth is a miserable one. The launch is so violent that she blacks out
    along with Judith and Gladney, and on coming round, startled at how much time has gone by, she
    strikes up a conversation with the pilot, Rat. Water is scarce; his refusal to let her have any
    more annoys her, and life on board wears on her steadily. After Gladney warns that they are
    going far too fast and not braking, she demands to know how Rat means to slow down, only to be
    cut short by the sight of Earth. Sent to fetch him a drink, she comes back to report that the
    supply has run out.

    The trip was her own idea. Rather than wait for Roberds, she privately begged Rat to take her
    and Judith immediately. He carried Judith to the vessel first, leaving Patti to wait nervously
    for her turn, and once aboard she soothed Judith, saying it was too late for second thoughts.
    Earlier that evening Judith's groans had called her away from a quarrel she was overhearing. On
    her return, and before going to bed, she had learned from Roberds that Rat deserted in a crucial
    battle, and from the Chief Consul that only separate political considerations spared him the
    death penalty.
- from: "61228-1-3"
  kind: chatty
  text: |
    So these two biologists, Ferris and Mitchell, are trying to get rid of headaches for good, and
    they've picked their guinea pig: Elliot Macklin, a famous math whiz who's had a stroke and keeps
    getting migraines. He shows up and they pitch it. The idea is to shoot you up with a virus that
    goes after pituitrin, the stuff behind migraines. Catch is, it's only ever worked in animals, so
    who knows. At first Macklin says no way, too dangerous, loads of people depend on him. Then he
    thinks it over and goes for it. Next thing, Ferris has blabbed to the papers before they've got
    any solid results, and Mitchell chews him out. Then Macklin's wife phones, totally freaking out,
    saying they've drugged her husband and he's in some trance. They head over and find a bunch of
    Army medics and brass, plus one very chilled-out Macklin. According to the military doc he's
    fine and cheerful, but somebody got the numbers wrong and the shot has made him stupid. The pair
    offer to kill off the virus, but he's not having it, because he doesn't want his old life back.
    They try Mrs. Macklin, and she says she's just after what's good for him. They reckon she envies
    his brains and likes him docile. Finally Mitchell gets up one night and rings Macklin to get him
    down to the lab for a fix.
- from: "61204-2-2"
  kind: bullets
  text: |
    - Opening location: the suburban house, two floors or more, where Wayne lives with his mother
      and father.
    - A quick freeway trip brings him to the Public Youth Center. He passes through a well-stocked
      armory and on to the office of Captain Jack, with more arms, stuffed animals and forbidding
      walls of stone.
    - He drives on into the city along winding, ever gloomier roads to the club where his quarry is
      supposed to be.
    - Leaving the car by a heap of trash bins in an alley opposite, he runs into a vagrant.
    - The club is murky and dim even compared with the night outdoors; he waits alone at a table
      amid the smoke until the pursuit begins.
    - The chase runs through a labyrinth of back lanes, car parks, wrecked structures and general
      decay.
    - He trails the girl up the rotting stairs of a near-collapsed building and traps her in a tiny
      room, where her bed is pieced together from rags, paper and other scavenged bits.
    - Having failed to kill her, he ends up at the Youth Center again for the final scene.
- from: "51662-5-2"
  kind: fluent
  text: |
    Under the rules on travel, residents may go no farther than their home and that of their nearest
    neighbor, and offenders are referred to the doctor. Essential goods are purchased through a
    weekly delivery, as rationing requires. Agricultural rules ban wheat and corn and permit nothing
    but vegetables, so that much of the land lies idle, although the state pays farmers for forgoing
    those crops. Rationing also determines every household's share of food and other basics and
    forbids the slaughter of farm animals, of which all own an equal number. Limits apply to water
    and gas as well: a household is allowed one sinkful daily for washing up and two baths weekly.
    Television is confined to a single station, which may be viewed between nine and eleven in the
    evening and only for approved films. Finally, the Emergency Education Regulations bar children
    from kindergarten texts until they reach five years and nine months.
- from: "62324-2-3"
  kind: reordered
  text: |
    By the time they depart Planetoid 42, Harvey Ellsworth and Joe Mallon are reminiscing and
    looking forward to their next swindle. Long familiarity lets them pass covert signals in the
    middle of a scam, and Harvey is more or less in charge. He devises the schemes, tells Joe what
    to do and does most of the talking with outsiders; in private he is forever rebuking his
    partner's manner. Because he can draw on the past to find a way out of present trouble, he stays
    hopeful and seldom loses his nerve.

    Their dealings with Johnson show how their temperaments balance. Joe, hot-headed and less
    inclined to put on a show, simply resents how they have been treated. Harvey, calm and disposed
    to think well of others, at first gives the man the benefit of the doubt. On discovering that
    the water they bought never required purifying, however, he shares Joe's fury and goes further
    by seeking payback.
- from: "51152-1-2"
  kind: chatty
  text: |
    We're in a world after the Third World War. Jorj is one of the Thinkers, and now and then he
    hypnotizes this girl Caddy so she'll go along with him. The Thinkers brag a lot about their
    amazing tech. Supposedly they've got a cube-shaped, all-knowing electronic brain that even
    helped put itself together, plus atomic rockets to Mars. Yeah, no. Their "Mars" guy just goes
    round and round the Earth for a couple of months. Some people have no clue, including the
    President and the secretary of state. Anyway, they're going through Maizie's tapes when a weird
    question pops up about Maizie itself, and Jorj traces it to Opperly's people. Opperly and
    Farquar are scientists who are onto the scam. It was Farquar who sent it, and Opperly's not
    happy. Oh, and Caddy used to be Farquar's girl before Jorj. The two can't agree on what to do.
    Farquar's up for using force to blow the lid off, while Opperly's like, we already tried that,
    it went nowhere, let it go. Farquar says they'd be a pushover since their gadgets aren't real.
    Opperly worries they could bribe him just by handing Caddy back. It wraps up with Jorj scheming
    to get the Thinkers past the need for lying, and he drifts off all fired up about making a real
    Mars rocket and maybe a real Maizie too.
- from: "51267-3-1"
  kind: bullets
  text: |
    - At first Granthan draws on his psychodynamic training to search his subconscious for buried
      recollections of meeting the Gool.
    - There he watches the way the creature entered his mind and took it over.
    - Having observed its methods, he copies them with the help of his expertise.
    - He then reaches into the Gool's own mind and discovers he has full command of the skill.
    - He exploits this power above all against the officers under instructions to keep him off Earth
      and kill him.
    - While on the run he also takes over motorists, railway conductors and assorted bystanders to
      speed him on his way.
- from: "61204-2-3"
  kind: fluent
  text: |
    Wayne is dispatched from the Youth Center on a nighttime assignment in a gloomy city, where
    vermin, decaying structures, broken roads and peril await at each turn. In front of the Four
    Aces Club he sees an apparently blameless vagrant fatally attacked, and within the club he is
    given liquor despite being just sixteen. His is a world in which adolescents are turned loose on
    the city to kill lawbreakers. It is widely held that aggression is innate in everyone, and that
    letting the young slay the truly wicked will purge it and keep the community at peace. Punishing
    offenders was once the government's job, but the handling of violent crime has since been
    transformed. A draft card now arrives for each youngster on their sixteenth birthday, obliging
    them to attend the nearest Youth Center, select one or two weapons and be assigned a victim.
- from: "51353-5-2"
  kind: reordered
  text: |
    It takes Dotty's revelation, and the dread of losing them all, for Celeste to feel at last that
    she is part of her family. Until then she is an outsider in it, familiar with everyone's little
    ways yet close to none of them. The household is polygamous: she, Rosalind and Frieda are
    jointly married to Theodor, Edmund and Ivan. It unsettles her that each man is only a third of a
    husband to any wife and a third of a father to any child. With some unknown disaster looming,
    she tells Theodor, with whom she is ill at ease, that three spouses cannot give her the safety
    of one who is entirely hers.

    Her detachment is clearest with Dotty. Since Frieda bore the girl, Celeste does not count
    herself a parent, and she looks in on her with resentment and anxiety. Asked by the child if she
    is her mother, she can manage only a hesitant smile, and begins to doubt her own aloofness.
- from: "51662-2-1"
  kind: chatty
  text: |
    Ever since Dr. Timkins passed away, Dr. Hamming's been the one doc the town has. Picture a
    small, skinny, hairless guy in rimless specs who looks super fragile, like he's a hundred or
    more. And he's worn out, which makes sense, since it seems he and his two boys are the ones
    keeping everybody healthy, provided for and believing the whole act. He really cares about his
    patients, and he's dead set on surviving. He's big-hearted, too: after the bomb he rescued a
    handful of survivors, hoping to track down some clean ground where they could start over. Ask
    him, though, and he'll tell you he's crazy. Crazy for acting like God, for being haunted by what
    really went down, and for spending year after year hunting for somewhere livable.
- from: "63419-3-1"
  kind: bullets
  text: |
    - The opening takes place on Alpha Centauri III, reputedly the most desolate world anywhere.
    - Its terrain is level, broken by nothing but lakes that measure mere hundreds of feet in width
      yet plunge thousands of feet down.
    - The action moves below ground when Starrett Blade (alias Death Star) is brought to the hideout
      of the space pirate Devil Garrett.
    - Star comes to in a cell and is led off for execution in a chamber containing a transmitter.
    - The broadcast fails, and he is overpowered and locked up once more.
    - When he next regains consciousness, he and Anne Hinton are brought to a hall measuring 1,000
      by 500 feet, crammed with equipment, walkways and ladders.
    - There, wired-up vats split water by electrolysis, and the resulting oxygen and hydrogen are
      piped to big engines and burned to drive turbines.
- from: "61380-2-1"
  kind: fluent
  text: |
    Events unfold in an era when humanity voyages between the stars and charts unfamiliar galaxies.
    Certain alien species dread them, among them Hatcher's race, which was nearly exterminated in
    its previous encounter with mankind. So great is their alarm that they have evacuated one world
    to serve as a lure, and, having spotted the Starship Jodrell Bank in their galaxy, are seizing
    its passengers for study in the hope of learning how to defeat or permanently elude them. The
    abducted McCray regains consciousness in a peculiar chamber: three sides consist of some tough
    organic material, while the fourth is a grating that gives off a sharp odor of halogen. Under a
    faint pink glow lie items of significance from throughout his life, which strike him as a
    sinister collection of trophies. Crucially, these include an up-to-date spacesuit, which keeps
    him alive when his captors test his endurance by raising the temperature and releasing chlorine
    through the grating. Beyond the chamber lie an antiseptic corridor and the remainder of the
    laboratory complex. Further captives are examined in comparable cells, including a woman close
    by whose cries reach him over his suit radio. Hatcher, who leads the Probe Team responsible for
    establishing contact, watches with his fellow researchers, carefully recording the prisoners'
    behavior for the supervising council that sits in an adjacent chamber.
- from: "63862-2-3"
  kind: reordered
  text: |
    Evelyn is ultimately forced to execute her own father. When she at last joins the Viscount out
    on his balcony, he commands her to put to death the sole surviving Terran of The Defender, and
    with no alternative she reluctantly obeys, promising to follow him before long. The two had
    served the Terran cause together. It was he who gave her the job of pushing the battle's last
    button, a role that offered some hope of survival, both because of her tie to Gordon and because
    she would carry the Terrans' secret. He would have preferred her to leave on the final departing
    ship. She was determined to remain and do battle, though, so he consented, telling her that any
    death of hers should serve a purpose.
