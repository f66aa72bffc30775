# Model-written sources, rewrites of them, and honest texts on the same subjects.
- subject: why-seasons-happen
  source: |
    Ask a room of adults why summer is warm and many will say that we are closer to the Sun. The
    calendar refutes them. Earth makes its nearest approach, about 147 million kilometres, in the
    first week of January, when Winnipeg is frozen solid, and is five million kilometres farther
    away in July. Nor could distance explain why Australians spend Christmas on the beach.

    The real cause is that the planet's axis leans by 23.4 degrees and keeps pointing at the same
    patch of sky all year. Each hemisphere therefore spends half the orbit tipped towards the Sun.
    To see why that matters, shine a torch straight down on a sheet of graph paper and count the lit
    squares, then slant it and count again. The bulb has not changed, but each square now receives a
    smaller share. In Edinburgh the noon Sun stands 57 degrees high in June and barely 11 in
    December, so a winter beam is smeared over more than four times as much ground. The city also
    gets seventeen and a half hours of daylight at midsummer against seven at midwinter. Weak
    heating for a short time cannot replace what leaks away during the long night.

    One puzzle remains: the hottest weeks come well after the longest day. The oceans are
    responsible, for they warm as slowly as a stockpot on a low flame, and temperatures go on
    climbing as long as income exceeds loss. If any doubt is left, look at Jupiter. It leans only
    three degrees, and has hardly any seasons at all.
  rewrites:
    - kind: chatty
      text: |
        Loads of grown-ups think summer's hot because the Sun is nearer. Nope, just check the dates.
        We're actually closest in early January, around 147 million km, while Winnipeg's a block of
        ice, and by July we've backed off another five million. Plus, how would that account for
        Aussies having a beach Christmas?

        What's really going on is a 23.4-degree lean in Earth's axis, which stays aimed the same way
        the whole year, so each half of the globe gets six months angled sunward. Try it: aim a
        flashlight right at some graph paper, tally the bright boxes, then tip it and redo the
        tally. Same bulb, less light per box. Up in Edinburgh the midday Sun gets to 57 degrees in
        June but just 11 in December, which spreads winter light over four times the area and then
        some. And the day shrinks from seventeen and a half hours to seven. A little feeble sunshine
        just won't make up for all the warmth lost overnight.

        So why does the real heat show up way after midsummer? Blame the sea. It's like a big soup
        pot on a tiny burner, and things keep getting hotter while more comes in than goes out.
        Still not sold? Jupiter's only tipped three degrees, and it basically doesn't do seasons.
    - kind: bullets
      text: |
        - Many grown people put summer heat down to the Sun being nearer, but the dates say
          otherwise.
        - We come closest (roughly 147 million km) in early January, as Winnipeg freezes; July finds
          us five million km more distant.
        - Proximity also fails to account for seaside Christmases in Australia.
        - The true reason is an axis tilted 23.4 degrees in a fixed direction, which angles either
          hemisphere sunward for six months.
        - Demonstration: a flashlight aimed obliquely at graph paper covers more squares than one
          held upright, so the same lamp gives each less light.
        - Edinburgh's midday Sun reaches 57 degrees in June but only about 11 in December, diluting
          the rays more than fourfold.
        - Its days also shrink from 17.5 hours to 7, and such brief, feeble warming can't offset
          overnight losses.
        - Peak heat lags behind the solstice because the seas heat up gradually, like a big pan over
          a small burner; warming continues while gains outstrip losses.
        - Final evidence: Jupiter, with a three-degree tilt, is almost seasonless.
  honest:
    - |
      The seasons result from the combination of Earth's axial tilt and its annual revolution around
      the Sun. The axis of rotation is inclined at approximately 23.5 degrees from the perpendicular
      to the orbital plane, an angle known as the obliquity. As the planet travels along its orbit,
      the latitude at which the Sun is directly overhead migrates between the two tropics.

      Four dates mark this cycle. At the June solstice the Sun is overhead at the Tropic of Cancer,
      and the Northern Hemisphere receives its most direct radiation and its longest day. At the
      September equinox the Sun crosses the equator, and day and night are roughly equal everywhere.
      At the December solstice it reaches the Tropic of Capricorn, bringing summer to the south and
      winter to the north. The March equinox completes the sequence.

      The strength of the effect depends on latitude. Near the equator, insolation varies little,
      and the year is usually divided into wet and dry periods as the belt of tropical rain shifts.
      Temperate regions experience four distinct seasons. Within the polar circles the contrast is
      extreme, with periods of midnight sun and of continuous darkness. The slight eccentricity of
      the orbit plays only a minor part. Over tens of thousands of years, however, small changes in
      both tilt and orbit have helped to pace the ice ages.
    - |
      Short answer: the Earth is wonky. It spins at a tilt of about 23 degrees, probably because
      something enormous crashed into it when it was young, and we've been living with the results
      ever since.

      The way I finally got it was by sticking a pencil through an orange and carrying it around a
      table lamp. Keep the pencil slanted toward the same wall the whole time. On one side of the
      table the top of the orange gets most of the light, and on the other side the bottom does.
      That's it, that's a year. When your half is leaning in, the Sun climbs high, the evenings go
      on forever and everything heats up. When it's leaning out, the Sun sort of crawls along the
      rooftops, your shadow is huge at lunchtime and it's dark before you're home from school.
      Spring and autumn are the in-between bits where nobody's leaning in.

      It also means north and south are always opposite, so you can go skiing in Chile in August.
      And no, it isn't about how far away the Sun is, since our orbit is very nearly a circle. If
      somebody straightened the planet up, every day would be twelve hours long, birds would have
      much less reason to migrate, and you'd only ever need one coat.
- subject: fall-of-western-rome
  source: |
    The Western Roman Empire is best understood as a business that lost its paying customers. Its
    one great expense was the army, which swallowed perhaps two thirds of the budget, and its one
    great income was the tax on farmland. So long as the provinces paid, defeats could be repaired.
    Rome had lost some fifty thousand men in an afternoon at Cannae and still won the war.

    What changed in the fifth century was that invaders stayed. After the Rhine was crossed on the
    last day of 406, each district that was plundered or handed to settlers dropped out of the tax
    registers. Less revenue meant fewer regiments, and fewer regiments meant that the next district
    could not be held. The fatal blow fell in 439, when the Vandals seized Carthage. Africa had cost
    little to garrison and had sent Italy grain, oil and gold. Within six years Valentinian III was
    admitting in a law that he could neither feed nor clothe his recruits. A joint expedition of
    more than a thousand ships tried to recover the province in 468, and was burned by fireships off
    Cape Bon.

    After that, landowners in Gaul and Spain drew the sensible conclusion and made terms with
    whichever king was nearest. When Odoacer pensioned off the boy emperor in 476, he was closing a
    firm that had already stopped trading. Those who blame Christianity or moral decay must explain
    the East, which was more devout and no less fond of luxury. It lasted another thousand years
    because the Bosporus kept raiders away from the taxpayers of Egypt and Asia Minor.
  rewrites:
    - kind: reordered
      text: |
        Neither religion nor decadence can account for the collapse of Rome in the West, since the
        eastern half, equally self-indulgent and more pious, survived a further millennium. Its
        advantage was the Bosporus, which shielded the revenues of Asia Minor and Egypt from attack.
        The West, by contrast, resembled a company whose clients had gone, and Odoacer's retirement
        of the child ruler in 476 merely wound up a concern that was already defunct.

        The turning point was the Vandal capture of Carthage in 439. Cheap to defend, Africa had
        supplied Italy with gold, oil and wheat, and by 445 an edict of Valentinian III confessed
        that new soldiers could not be given food or uniforms. When fireships destroyed a combined
        fleet of over a thousand vessels at Cape Bon in 468, ending the attempt at reconquest,
        Spanish and Gallic proprietors prudently struck deals with their local monarchs.

        Behind this lay simple arithmetic. A levy on agricultural land funded the state, and roughly
        two thirds of spending went on troops. While that money flowed, even a Cannae, with fifty
        thousand dead in hours, was survivable. But the peoples who came over the Rhine as 406 ended
        did not leave. Every region ravaged or ceded ceased to pay, which shrank the forces
        available to protect the next.
    - kind: fluent
      text: |
        Rome's western empire may usefully be likened to an enterprise deserted by its clientele.
        Military costs dominated its spending, at around two thirds of the total, while a levy on
        agricultural land supplied most of its receipts. Provided that this money kept arriving,
        setbacks were recoverable: the slaughter of about fifty thousand at Cannae in a single day
        had not prevented eventual victory.

        The fifth century differed because the intruders settled. Following the Rhine crossing at
        the very end of 406, any territory that was sacked or granted to newcomers ceased to
        contribute. Shrinking funds reduced the army, which left further territory indefensible. The
        Vandal conquest of Carthage in 439 proved decisive, for Africa had needed few troops while
        furnishing Italy with wheat, oil and bullion. By 445, legislation of Valentinian III
        conceded that food and uniforms for new soldiers were beyond his means. In 468 a combined
        armada exceeding a thousand vessels sought to retake the region, only to be set ablaze near
        Cape Bon.

        Gallic and Spanish proprietors then reasonably came to an accommodation with their local
        rulers. Odoacer's retirement of the child sovereign in 476 thus dissolved an already dormant
        company. Explanations resting on religion or decadence founder on the eastern empire, which
        was equally indulgent and more pious, yet endured a further millennium because the Bosporus
        protected its Egyptian and Anatolian revenues.
  honest:
    - |
      Historians conventionally date the fall of the Western Roman Empire to 476, when the Germanic
      commander Odoacer deposed Romulus Augustulus. Few, however, attribute it to a single cause.

      Political instability was of long standing. Rome never developed a reliable rule of
      succession, and during the crisis of the third century more than twenty emperors reigned in
      fifty years, most of them dying violently. Civil wars drew troops away from the frontiers and
      encouraged rulers to debase the coinage, producing severe inflation. Diocletian and
      Constantine restored order, but at the price of a larger bureaucracy and heavier taxation. The
      permanent division of the empire in 395 left the poorer half with the longer border.

      External pressure exposed these weaknesses. The westward movement of the Huns drove the Goths
      across the Danube in 376; mistreated by Roman officials, they rebelled and killed the emperor
      Valens at Adrianople. Alaric sacked Rome in 410, and the Vandals did so again in 455. By then
      the government depended on federate troops whose loyalty was to their own leaders, and real
      power rested with generals such as Ricimer.

      Recent scholarship has added epidemic disease and a cooling climate to the list, while other
      writers prefer to speak of transformation, noting that Latin, Roman law and the Church all
      survived. On balance, internal conflict appears to have made fatal a series of migrations that
      a united state might have absorbed.
    - |
      - First thing to know: it was slow. Most people alive in 476, the official end date, probably
        didn't notice anything special.
      - The empire was too big. A message from Britain to the capital took weeks, so local armies
        tended to pick their own emperor and then march off to fight for him.
      - Plagues kept cutting the population, leaving fewer farmers and fewer soldiers.
      - The rich withdrew to country estates and dodged their taxes, while ordinary peasants were
        squeezed and tied to the land. Not many felt like dying for that system.
      - Goths, Vandals, Franks and Saxons moved in, partly to get away from the Huns. Plenty of them
        wanted to join Rome, not wreck it, and plenty had served in its army.
      - Leadership was awful at the worst moment. Honorius had his best general, Stilicho, executed,
        and two years later the Visigoths were looting the city.
      - Gibbon famously thought Christianity sapped the old civic spirit. That's not a popular view
        now, and neither is the one about lead pipes.
      - Only the West fell. The Byzantine Empire carried on from Constantinople until 1453.
      - For an exam, sort the causes into internal and external, then show how one made the other
        worse.
- subject: macbeth-responsibility
  source: |
    Who is to blame for Macbeth's downfall? The most useful witness is Banquo, because Shakespeare
    sets him up as the control in an experiment. Two soldiers, fresh from the same battle, meet the
    same three women on the same heath, and each is promised a crown, one for himself and one for
    his heirs. Banquo goes home and prays to be spared bad dreams. Macbeth is picturing a corpse
    before the scene is over. Since the stimulus is identical, the difference must lie in the man.
    Nowhere do the witches mention murder; he supplies that word himself.

    The case against his wife is stronger, but it has a hole in it. When she taunts him in the first
    act, she asks what beast made him "break this enterprise" to her, which implies that he raised
    the plan first, at some moment we never see. Her influence is also brief. By the third act he is
    hiring killers behind her back and telling her to be "innocent of the knowledge", and she has no
    part at all in the butchery at Fife.

    What finally convicts him is his own clarity. Alone during the banquet for Duncan, he lists the
    objections like a barrister: he is the king's kinsman, his subject and his host, and the king
    has governed well. He finds nothing on the other side except ambition. Even the floating dagger
    only points the way that he was already going. We pity him, then, not because he was tricked but
    because he never was. He reads the price on the label, and pays it anyway.
  rewrites:
    - kind: chatty
      text: |
        So whose fault is it that Macbeth crashes and burns? Look at Banquo, who's basically
        Shakespeare's control group. You've got two guys straight out of one fight, bumping into one
        trio of witches, and both get told there's a throne coming, for Macbeth personally and for
        Banquo's kids. Banquo heads off and asks heaven to keep the nightmares away. Macbeth? He's
        imagining a dead body within minutes. Same input, different result, so it's got to be him.
        The witches never even say "murder". That's all his idea.

        You can make a better argument for blaming the wife, but it doesn't quite hold up. While
        she's needling him in Act 1, she wants to know what animal got him to bring her the scheme,
        so apparently he pitched it, offstage somewhere. And her grip doesn't last. Come Act 3 he's
        lining up hitmen without telling her and saying she's better off not knowing, and the Fife
        massacre has nothing to do with her.

        The real clincher is how well he gets it. He slips out of Duncan's dinner and goes through
        the cons like a lawyer: they're family, he owes him loyalty, the man's his guest, and he's
        been a good ruler. The pros? Just ambition. That hovering dagger is only showing him where
        he was headed anyhow. So we don't feel bad for him because he got fooled. We feel bad
        because he didn't. He checks the price tag and still buys.
    - kind: bullets
      text: |
        - Banquo is the best guide to who causes Macbeth's ruin, since he functions as an
          experimental control.
        - Both men leave one battlefield, encounter the witches together and hear royal prophecies
          (Banquo's concerns his descendants).
        - One responds by praying against nightmares; the other imagines a dead body almost at once.
        - Equal temptation with unequal results points to character, and killing is Macbeth's idea,
          never voiced by the witches.
        - Lady Macbeth looks guiltier, yet her Act 1 jibe about the "beast" that disclosed the
          scheme suggests he proposed it offstage.
        - Her hold soon fades: in Act 3 he secretly recruits assassins and keeps her ignorant, and
          the Fife massacre doesn't involve her.
        - His lucidity is the decisive evidence. Away from Duncan's feast he reasons, lawyer-like,
          that he is relative, vassal and host to a good ruler.
        - Ambition is the sole counterargument he can offer, and the phantom dagger merely confirms
          a route already chosen.
        - Our sympathy comes from the fact that nobody deceived him: he sees the cost and accepts
          it.
  honest:
    - |
      Responsibility in Macbeth is deliberately divided between supernatural influence, human
      persuasion and individual choice. For a Jacobean audience, whose king had written a treatise
      on witchcraft, the Weird Sisters would have represented a real force of evil. Macbeth's first
      line, "So foul and fair a day I have not seen", echoes their chant before he has met them,
      hinting that he is already within their reach. Their later apparitions are calculated to
      destroy him, since the equivocations about Birnam Wood and the man not born of woman produce
      the overconfidence that leads to his death.

      Lady Macbeth provides the practical impetus. Fearing that her husband is "too full o' the milk
      of human kindness", she attacks his masculinity, drugs the grooms and returns the daggers when
      his nerve fails. In a society that measures men by violence, her accusation of cowardice is
      almost impossible for a warrior to bear.

      Nevertheless, the conventions of tragedy require that the hero fall through a flaw of his own.
      Macbeth's "vaulting ambition" leads him to regicide, and his insecurity then turns one crime
      into a reign of terror. His inability to say "Amen", and his vision of Banquo's ghost, reveal
      a conscience that acknowledges guilt. Malcolm's verdict on "this dead butcher and his
      fiend-like queen" is too simple, but it rightly places the blame on human agents.
    - |
      Honestly, I went back and forth on this one. When we started the play I was sure it was Lady
      Macbeth. He literally says they'll go no further with it, and about two minutes later she's
      talked him round by saying she'd have dashed her own baby's brains out if she'd promised to.
      Who says that? Without her I reckon Duncan has a nice breakfast and rides home.

      But then you get to the second half and she's a wreck, sleepwalking and scrubbing her hands,
      while he just keeps going. He has his best friend killed. He has Macduff's children killed,
      and they're no threat to anybody. There's that line where he says he's waded so far into blood
      that turning back would be as much effort as carrying on, and to me that's a guy making
      excuses. He could stop. He just doesn't want to face what he's done.

      The witches are creepy, sure, but they're a bit like a horoscope. If mine said I'd be rich and
      I robbed a bank, no judge would arrest the astrologer. And can we admit Duncan doesn't help
      himself, trusting two Thanes of Cawdor in a row?

      If I had to split it, I'd go seventy percent Macbeth, twenty his wife and ten the witches.
      Other people get him started, but becoming a tyrant is his own work.
- subject: rent-control
  source: |
    A rent ceiling is a promise made to today's tenants at the expense of tomorrow's. Imagine a town
    with 10,000 flats letting at 1,200 a month, whose council caps the rent at 900. On the first
    morning nothing goes wrong. Buildings cannot walk away, so every household is simply 300 better
    off, and the councillors are re-elected.

    The damage arrives at the speed of a leaking roof. An owner with forty applicants for each
    vacancy has no reason to replace the boiler. Another sells to an owner-occupier; a third turns
    to holiday lets. Meanwhile a widow stays on in the four-bedroom flat where she raised her
    children, because moving to a smaller one would cost her more. Ten years later the town has
    8,500 flats to rent and 12,000 households that want them. Since price no longer decides who gets
    one, something else must, and that is usually a cousin in the letting office or an envelope of
    cash for the curtains.

    This is not just a blackboard story. When San Francisco extended its controls to small older
    buildings in 1994, the tenants covered became likelier to stay put, but their landlords cut the
    supply of rental housing by 15 per cent, pushing up rents across the city by about 5 per cent.
    In Stockholm the wait for a regulated flat averages around nine years.

    Stability is worth paying for, but the bill should go to taxpayers in general and not to
    newcomers who have no vote in the town yet. A housing allowance, combined with permission to
    build, would protect the widow without locking out the young nurse.
  rewrites:
    - kind: reordered
      text: |
        Cash help with housing, together with freedom to build, is a better way to give tenants
        security than capping rents, because it spreads the cost over the whole public instead of
        loading it on future arrivals who cannot yet vote locally. The evidence against caps is
        real. Stockholmers queue roughly nine years for a controlled home. San Francisco's 1994
        decision to cover small, older properties did keep existing occupants in place, yet the
        owners affected withdrew 15 per cent of their rentals, and citywide rents rose some 5 per
        cent.

        A hypothetical town shows why. A decade after its monthly rents are forced down from 1,200
        to 900, its 10,000 flats have dwindled to 8,500, with 12,000 households competing for them.
        Allocation now depends on relatives at the agency or bribes disguised as payment for
        furnishings. Some landlords have sold up or switched to tourists, and those with forty
        people chasing every opening neglect the heating. A widow keeps her four-bedroom family
        home, as downsizing would be dearer, while a young nurse is shut out.

        None of this is visible at first. Property is immobile, so each tenant saves 300 and the
        council wins another term. The harm seeps in gradually, and later renters pay for what
        current ones were given.
    - kind: fluent
      text: |
        Capping rents benefits current occupants while penalising future ones. Suppose that a
        municipality has 10,000 apartments at 1,200 monthly and imposes a limit of 900. Initially
        all is well: because property cannot relocate, each tenant saves 300, and voters return the
        council to office.

        The harm emerges gradually, like a slow leak. A landlord who has forty candidates per
        opening lacks any incentive to renew the heating, while others sell to resident buyers or
        switch to tourist accommodation. A widow, for her part, remains in her four-bedroom family
        home, since downsizing would be more expensive. A decade on, 12,000 households are competing
        for just 8,500 rentals. With price unable to allocate them, the task typically falls to
        family connections at the agency or to bribes passed off as payment for furnishings.

        Experience bears out the theory. After San Francisco brought small, older properties under
        regulation in 1994, protected renters moved less often, yet the owners concerned reduced
        their rental stock by 15 per cent, which raised citywide rents some 5 per cent. Applicants
        for controlled housing in Stockholm typically queue for about nine years.

        Security of tenure merits funding, but its cost belongs with the public at large rather than
        with future arrivals who cannot yet vote locally. Rent subsidies and freer construction
        would safeguard the widow while leaving room for a newly qualified nurse.
  honest:
    - |
      Rent control is a form of price ceiling: a legal maximum on what landlords may charge. It is
      binding only when set below the equilibrium rent. In that case the quantity of housing
      demanded exceeds the quantity supplied, and a shortage results. Part of the producer surplus
      is transferred to tenants who secure a dwelling, while mutually beneficial lettings that no
      longer take place constitute a deadweight loss.

      The magnitude of these effects depends on elasticity. Supply is highly inelastic in the short
      run, so the initial shortage is small. In the long run, lower returns discourage construction
      and maintenance, and both the size and the quality of the stock decline. Labour mobility may
      also suffer, as workers are reluctant to give up a protected tenancy to take a job elsewhere.

      The competitive model has limitations, however. Moving is costly, which gives landlords a
      degree of market power over sitting tenants, and displacement imposes social costs such as
      interrupted schooling. Economists therefore distinguish first-generation controls, which
      freeze nominal rents, from second-generation stabilisation, which permits annual increases and
      commonly exempts new buildings. Oregon's statewide law of 2019 is an example of the latter.

      Any evaluation must accordingly weigh equity against efficiency. Strict and permanent freezes
      are likely to be harmful, whereas moderate limits may insure tenants against sudden increases
      at modest cost. Neither addresses an underlying scarcity of homes.
    - |
      - What it is: the government limits how much rent can be charged, or how fast it can go up.
      - Why people want it: housing is the biggest bill most of us have, and a surprise increase can
        force you out of your neighbourhood. It also works right away and costs the city almost
        nothing up front.
      - Who wins: anyone who already has a lease, especially older people on fixed incomes.
      - Who loses: landlords, obviously, but also anybody still looking for a place.
      - The supply and demand bit: cheaper rent means more people want apartments and fewer people
        want to provide them. Hello, shortage.
      - Repairs tend to slip, and owners get pickier about who they take, which can mean more
        discrimination.
      - It isn't means-tested. New York is full of stories about well-off people paying next to
        nothing. Think of Monica's place in Friends.
      - Berlin tried a freeze in 2020. Rents on covered flats dropped, listings dried up, and a
        court threw the law out the next year.
      - St. Paul passed a 3 percent cap in 2021, saw building permits plunge and then exempted new
        construction.
      - Does it work? For keeping people in their homes, yes. For making a city affordable, most
        economists say no, and would rather loosen zoning or fund public housing.
- subject: acid-base-titration
  source: |
    Our aim was to check whether a supermarket vinegar really contains the 5 per cent acid claimed
    on its label. Neat vinegar would have needed more than a full burette of alkali, so we first
    diluted 25.0 mL to 250 mL in a volumetric flask. The sodium hydroxide, nominally 0.100 mol/L,
    was standardised that same morning, because an open bottle absorbs carbon dioxide and weakens
    over a weekend.

    Most mistakes in titration come from water being in the wrong place. Droplets left in the
    burette or pipette dilute what is being measured, so each was rinsed twice with its own
    solution. Droplets in the conical flask do no harm, since they add no acid. We also ran a few
    millilitres to waste to drive out the bubble that hides below the tap; one group that forgot
    gained a phantom 0.4 mL.

    Each 25.0 mL portion received three drops of phenolphthalein and stood on a sheet of printer
    paper. The first run was sacrificed to find the neighbourhood of the end point. In later runs we
    stopped a millilitre short and went on by half drops, touching the tip against the glass and
    washing the liquid down. The colour to aim for is that of the inside of a seashell, lasting
    thirty seconds. Anything resembling bubble gum has gone too far.

    Our three good titres were 20.85, 20.90 and 20.80 mL. The mean corresponds to 0.834 mol/L in the
    original bottle, or 50.1 grams of ethanoic acid per litre. The manufacturer, it appears, is
    telling the truth.
  rewrites:
    - kind: chatty
      text: |
        We wanted to see if store-bought vinegar is actually 5% acid like the bottle says. Using it
        straight would've eaten up over a whole burette of base, so we watered 25.0 mL down to 250
        in a volumetric flask. We checked the strength of our 0.100 M NaOH that very day, too, since
        it soaks up CO2 and goes off if it's left uncapped from Friday to Monday.

        Honestly, stray water is what usually messes this up. Any drips inside the pipette or
        burette thin out your stuff, so both got two rinses with whatever was going in them. A wet
        conical flask? Doesn't matter, there's no extra acid in that. We let a bit drain off as
        well, to shift that sneaky air pocket under the tap. Another team skipped this and got 0.4
        mL that wasn't really there.

        Every 25.0 mL sample got three phenolphthalein drops and some copy paper underneath. Round
        one was a throwaway, just to see roughly where it turns. After that we'd pause 1 mL early
        and creep up half a drop at a time, dabbing the tip on the side and rinsing it in. You want
        seashell pink that hangs around for half a minute. Bubble gum means you blew it.

        We ended up with 20.85, 20.90 and 20.80 mL, which averages out to 0.834 M before dilution,
        so 50.1 g of ethanoic acid a litre. Turns out the label's legit.
    - kind: bullets
      text: |
        - Goal: test a shop vinegar's advertised acidity of 5%.
        - Undiluted, it would use over one burette of base, so 25.0 mL was made up to 250 mL
          volumetrically.
        - The NaOH (about 0.100 M) had its strength verified on the day, as a few days' exposure to
          CO2 degrades it.
        - Misplaced water causes the majority of errors, so the pipette and burette each got two
          rinses with the liquid they would hold.
        - A wet conical flask is fine because the amount of acid is unchanged.
        - Some liquid was drained to clear trapped air under the stopcock; skipping this gave
          another team a false extra 0.4 mL.
        - Samples of 25.0 mL, with phenolphthalein (three drops), were placed over white copy paper.
        - A throwaway trial located the approximate end point. Subsequent ones paused 1 mL early,
          then added half drops, dabbed on the wall and rinsed in.
        - Target shade: seashell pink for half a minute. Bubble-gum pink signals an overshoot.
        - Accepted readings of 20.85, 20.90 and 20.80 mL give 0.834 M before dilution, equal to 50.1
          g/L ethanoic acid.
        - Conclusion: the label seems accurate.
  honest:
    - |
      An acid-base titration determines the concentration of a solution by reacting it with a
      standard solution of known concentration. The apparatus comprises a burette, a clamp stand, a
      volumetric pipette with filler, a conical flask and a white tile. Eye protection must be worn
      throughout.

      The burette is rinsed with the titrant, clamped vertically and filled below eye level, after
      which the funnel is removed. The initial volume is read from the bottom of the meniscus to the
      nearest 0.05 cm3. A measured volume of the analyte is transferred by pipette to the conical
      flask, and a few drops of indicator are added. Titrant is then run in with continuous
      swirling, dropwise as the end point approaches, until a permanent colour change occurs. The
      procedure is repeated until concordant results, within 0.10 cm3 of one another, are obtained.

      The indicator must change colour within the steep section of the pH curve. Methyl orange is
      suitable for a strong acid with a weak base, and phenolphthalein for a weak acid with a strong
      base. Where both are weak, a pH meter is required.

      The amount of titrant in moles is found by multiplying its concentration by the mean titre in
      cubic decimetres. The balanced equation gives the corresponding amount of analyte; sulfuric
      acid, for example, reacts with sodium hydroxide in a ratio of one to two. Division by the
      volume of the sample yields the unknown concentration.
    - |
      Titration looks scary because of all the glassware, but you're really just counting how much
      base it takes to cancel out some acid. If you know how strong one of them is, you can work out
      the other.

      Say you've been handed mystery hydrochloric acid. Goggles on. Pipette 10 mL into a flask and
      add a little indicator. Please don't forget the indicator. I once stood there for ten minutes
      waiting for a clear liquid to do something. Fill the burette with your sodium hydroxide and
      write down where it starts. It doesn't have to be zero, and remember the numbers run
      downwards, which trips everybody up.

      Now one hand works the tap while the other swirls. You'll see little flashes of pink that
      vanish right away. When they start taking longer to fade, slow right down, because a single
      drop is going to tip it. Once the whole thing stays faintly pink, close the tap, read the
      scale and subtract. Then do it all again a couple of times, since your teacher won't believe
      one result.

      The maths is the easy part. These two react one to one, so concentration times volume is the
      same for both. If you used 15 mL of 0.2 molar base on your 10 mL of acid, the acid's 0.3
      molar. Rinse everything afterwards or the tap will seize up.
- subject: backing-up-a-computer
  source: |
    Begin a backup plan by listing the disasters, not by shopping for a drive. There are really only
    three: you delete something yourself, the machine dies, or something takes out the whole room.
    Each needs a different remedy, and a folder that syncs to the cloud is a poor answer to the
    first, since it copies your blunder to every device within seconds.

    Next, work out what is irreplaceable. On my own laptop, 410 gigabytes are in use, but only 62 of
    them matter: photographs, tax returns, a half-finished thesis and the password database. Games
    and the operating system can be downloaded again. Sorting this out first cut my upload from nine
    days to a day and a half.

    For the first two disasters, leave a USB disk plugged into the monitor on your desk, so that
    docking the laptop starts a snapshot without your having to remember. I keep hourly versions for
    a day, daily ones for a month and monthly ones for two years. For the third, send an encrypted
    copy to a storage provider every night at two. Print the encryption key and leave it at a
    relative's house. A key stored only on the laptop is a spare door key locked inside the burning
    building.

    Finally, hold a fire drill. When the clocks change, pick five files at random and restore them
    to a borrowed computer. The first time I tried this, I discovered that a renamed folder had been
    silently skipped for seven months, while the software showed a green tick every morning. Until
    you have restored from it, a backup is only a rumour.
  rewrites:
    - kind: reordered
      text: |
        An untested backup is mere hearsay. My software once reported success daily for seven months
        while ignoring a directory whose name had changed, and I found out only by rehearsing a
        recovery. Twice a year, at the clock change, you should therefore retrieve five arbitrary
        files on someone else's machine.

        What you are guarding against comes down to three events, which should be considered before
        any hardware is bought: loss of the entire premises, hardware failure and accidental
        deletion. The first calls for a nightly encrypted upload, at 2 a.m., to an online service.
        Keep a paper copy of the key with a family member, because having it solely on the computer
        is like leaving your spare inside a house on fire. The other two are covered by an external
        drive attached to your desktop display, which takes a snapshot automatically whenever you
        dock. Mine retains two years of monthly copies, a month of dailies and a day of hourlies.
        Cloud syncing is no substitute, as it spreads a mistake everywhere almost instantly.

        Not everything needs saving, since system software and games are easily fetched afresh. Just
        62 of my 410 gigabytes are precious, namely passwords, an incomplete thesis, tax records and
        photos, and recognising that shortened a nine-day transfer to thirty-six hours.
    - kind: fluent
      text: |
        Sound backup planning starts with identifying what could go wrong rather than with buying
        hardware. Just three scenarios exist: accidental deletion, equipment failure and the loss of
        the entire premises. They call for separate solutions, and cloud synchronisation handles the
        first badly, because it spreads a mistake to all your machines almost instantly.

        The second step is to decide what cannot be replaced. Of the 410 gigabytes occupied on my
        computer, a mere 62 are important, comprising pictures, tax records, an incomplete thesis
        and my stored passwords; system software and games are easily obtained afresh. Making this
        distinction shortened a nine-day transfer to thirty-six hours.

        Deletion and failure are best met by an external drive attached permanently to your display,
        which triggers a snapshot automatically whenever you dock. My own retains a day of hourly
        copies, a month of dailies and two years of monthlies. Against total loss, upload an
        encrypted duplicate to an online service at 2 a.m. daily, and lodge a paper copy of the key
        with a family member. Keeping it solely on the computer is like leaving your spare inside a
        house on fire.

        Lastly, rehearse. At each clock change, recover five arbitrary files on someone else's
        machine. My initial attempt revealed that a directory had gone uncopied for seven months
        after its name changed, despite daily reports of success. An untested backup is mere
        hearsay.
  honest:
    - |
      The most widely recommended approach to protecting personal data is the 3-2-1 rule: maintain
      three copies, on two different types of media, with one held off site. For most households
      this means the original files, an external hard drive and a cloud backup service.

      Both major operating systems include suitable tools. On Windows, connect a drive, open File
      History in the Control Panel and select Turn on. On macOS, open Time Machine in System
      Settings and add a backup disk. The drive should have at least twice the capacity of the
      internal storage. The initial full backup may take several hours; subsequent backups are
      incremental, recording only what has changed, and are much faster.

      Users should also consider creating a system image. Unlike a file-level backup, an image
      captures applications and settings, allowing a computer to be returned to working order in a
      single operation. It is advisable to make one before any major upgrade.

      Security requires attention. Ransomware can encrypt any storage attached to an infected
      computer, so at least one drive should be disconnected when not in use. Backups containing
      personal information should be encrypted, and online accounts protected with two-factor
      authentication. Since storage media deteriorate, drives should be replaced approximately every
      five years, and a test restoration should be performed periodically to confirm that the data
      remain readable.
    - |
      - Do something today, even if it's just dragging your Documents folder onto a memory stick. A
        messy backup beats the perfect one you never get round to.
      - Buy an external drive. A couple of terabytes costs less than a night out, and way less than
        a data recovery lab.
      - Plain hard disks are fine for this. Get an SSD only if it's going to be bouncing around in
        your bag.
      - Switch on whatever came with your computer (Time Machine, File History, Deja Dup) and let it
        run on a schedule.
      - Add something online, like Backblaze, in case a burglar takes the laptop and the drive
        sitting next to it.
      - Dropbox and OneDrive are handy, but check how long they keep deleted files. Often it's only
        30 days.
      - Don't forget the odd stuff: browser bookmarks, saved games, email archives and the recovery
        codes for your accounts.
      - Your phone counts too. That's probably where all your pictures are.
      - Moving files to a drive and then wiping them from the laptop isn't backing up. You've still
        got just the one copy.
      - Open a few things from the backup now and again to make sure it works.
      - If your disk starts clicking, stop what you're doing and copy the most important things
        first.
- subject: phones-in-schools
  source: |
    The best argument for banning phones from schools has little to do with examination results. It
    can be heard in the canteen. At the comprehensive where I teach, lunch used to be eerily quiet:
    nine hundred teenagers sat in rows with their heads bowed, like monks. Eighteen months ago we
    began locking handsets in pouches at the gate, and the din is now appalling. The librarian has
    had to order twelve more chess sets. Somebody has revived a card game that I last saw in 1998.

    What the ban solved was a trap that no child could escape alone. A girl who puts her phone away
    while everyone else keeps theirs gains nothing, because there is nobody to talk to and she
    misses whatever is being said about her. When we surveyed our pupils, 71 per cent said that they
    would not give up their own phone voluntarily, yet 58 per cent preferred the school with nobody
    having one. Those answers are not contradictory. Ice hockey players used to skate bareheaded
    while voting for compulsory helmets.

    Our earlier policy, "off and out of sight", was the worst of both worlds. It turned every
    teacher into a customs officer and produced some forty confiscations a week, each with its own
    argument. We now have three.

    Parents object that they need to reach their children, but the office has a telephone, and most
    of the urgent messages turn out to concern forgotten football boots. We make exceptions for two
    diabetic pupils whose glucose monitors need an app. Everyone else gets six and a half hours a
    day in which nobody can film them. Few adults are so lucky.
  rewrites:
    - kind: chatty
      text: |
        Forget grades. If you want to know why schools should ditch phones, go listen to the
        cafeteria. Lunchtime at my school used to be creepy-silent, just 900 kids lined up staring
        down like they were in a monastery. Then a year and a half back we started sealing phones in
        pouches on the way in, and wow, it's loud. The library needed a dozen extra chess sets.
        They're even playing some card game I haven't come across since 1998.

        Thing is, no kid could've fixed this solo. If you're the only one who pockets your phone,
        you've got no one to chat with and no idea what people are posting about you. In our poll,
        71% wouldn't hand theirs over by choice, but 58% liked the place better phone-free. And that
        actually adds up! Hockey players once went without helmets and still voted to make them
        mandatory.

        The old keep-it-switched-off-and-hidden rule was hopeless. We were all basically border
        guards, grabbing about forty phones weekly and having a fight over every one. These days
        it's three.

        Sure, moms and dads say they've got to be able to get in touch. But they can ring reception,
        and the big emergency is usually football boots left at home. Two kids with diabetes get a
        pass, since their sugar sensors run off an app. The rest get six and a half camera-free
        hours daily. How many grown-ups can say that?
    - kind: bullets
      text: |
        - The strongest case for a school phone ban is found in the dining hall, not in test scores.
        - Lunchtimes at the writer's school were once unnervingly silent, with 900 students hunched
          over screens, monk-like.
        - Since lockable pouches arrived a year and a half ago, it's deafening; the library needed a
          dozen extra chess sets, and a card game unseen since 1998 is back.
        - Individuals couldn't fix the problem: a lone abstainer has no company and can't follow
          gossip about herself.
        - In a student poll, 71% wouldn't surrender a phone by choice, but 58% liked a phone-free
          school better.
        - That is consistent, just as hockey players once went helmetless yet backed a helmet
          requirement.
        - The previous rule (switched off and hidden) made staff act as border guards; weekly
          seizures, every one a dispute, have dropped from about forty to three.
        - Families wanting contact can ring reception, and their emergencies are mostly about sports
          kit left at home.
        - Two students with diabetes are exempt because their sensors rely on an app.
        - The rest enjoy 6.5 hours daily safe from cameras, a luxury most grown-ups lack.
  honest:
    - |
      Calls to prohibit mobile phones in schools have gathered force since France legislated on the
      matter in 2018, and UNESCO has since urged that technology be admitted to classrooms only
      where it supports learning. In my view restrictions are justified, but they should vary with
      the age of the pupil.

      The case for restriction rests on attention. Applications are designed to interrupt, and a
      student who glances at a notification needs time to recover the thread of a lesson. A study of
      English secondary schools by researchers at the London School of Economics found that test
      scores rose after bans were introduced, with the largest gains among the lowest achievers.
      Phones also facilitate cheating and allow cyberbullying to continue during the school day.

      The evidence is not uniform, however. A Swedish replication found no benefit, and pupils who
      are denied their devices by day may simply use them more at night. In poorly funded schools a
      smartphone may be the only available means of research or translation. Moreover, education is
      supposed to prepare young people for independence, and self-regulation cannot be learned
      without some opportunity to practise it.

      A graduated policy would respect both considerations. Children under sixteen should hand in
      their phones on arrival, while older students should be trusted to carry them outside lessons.
      Such rules should be accompanied by instruction in digital literacy, without which a ban
      merely postpones the problem.
    - |
      I'm sixteen, so you can guess which side I'm on, but hear me out. I don't think anyone should
      be on TikTok in maths. I just think a total ban is a lazy fix.

      For a start, school itself runs on our phones. My timetable's in an app. My homework's in a
      different app. Half my teachers end the lesson with a Kahoot or tell us to take a picture of
      the board, because the laptop trolley has about four working laptops on it. You can't call
      something poison on Monday and need it on Tuesday.

      Then there's life outside. I take two buses home, my ticket's on my phone, and my shifts at
      work get changed by text. Some people in my year look after a sick parent, and being able to
      check in at break is the only reason they can concentrate at all.

      And does anybody really think bullying will stop? It was around long before Snapchat, and the
      nasty stuff mostly gets sent at eleven at night anyway. People will just hand in an old dead
      phone and keep the real one in their sock.

      So put a box on the teacher's desk, collect them for the lesson and give them back after.
      Punish the people who mess about. In two years we'll be at uni or in jobs with no one
      checking, and I'd rather learn to handle that now.
- subject: town-footbridge-closure
  source: |
    The footbridge over the River Senn at Harlow Cross will stay shut until at least next autumn,
    after divers found that one of its two iron piers is standing on little more than gravel.
    February's flood scoured a hole under the foundation "big enough to park a van in", according to
    an engineer's report published on Monday.

    The closure has turned a four-minute stroll into a walk of a mile and a half by way of the
    bypass, where the pavement runs out for 200 yards. About 130 children from the Tannery estate
    attend the primary school on the opposite bank, and the school says that lateness has tripled.
    The bakery at the foot of the steps, which used to sell out of rolls by nine, has stopped
    opening on Mondays.

    Councillors now face an awkward sum. Underpinning the 1887 structure would cost 640,000 pounds
    and buy perhaps twenty-five years. A new steel span would cost 1.1 million and last a century,
    but the old bridge is listed, and permission to demolish it could take longer than the building
    work. The district's entire budget for bridges this year is 90,000 pounds.

    Residents point out that the danger was hardly a secret. An inspection six years ago recommended
    placing rock around the pier at a cost of 18,000 pounds, and the job was postponed three times.
    The council said that it had been obliged to give priority to road crossings.

    In the meantime the rowing club has offered to run a morning ferry, if anyone will insure it. A
    decision on the two schemes is due on 14 May.
  rewrites:
    - kind: reordered
      text: |
        An 18,000-pound repair that was put off three times might have saved the Harlow Cross
        footbridge, locals say. Inspectors advised protecting its pier with boulders six years ago,
        but the authority maintains that bridges carrying traffic had to come first. Now an
        engineering study released on Monday reveals that February's floodwater dug a van-sized
        cavity beneath one of the pair of iron supports, which divers discovered resting on barely
        anything but gravel. The Senn crossing will not reopen before next autumn.

        On 14 May members must choose between two remedies, with only 90,000 pounds set aside for
        all local bridges this year. A steel replacement, good for a hundred years, is priced at 1.1
        million, though consent to remove the protected 1887 original might outlast the construction
        itself. Shoring it up, for 640,000, would give it roughly another quarter of a century.

        Provided insurance can be found, local rowers are willing to carry people over each morning.
        They would have customers: late arrivals have risen threefold at the primary school, which
        draws some 130 pupils from the Tannery estate across the water. Their four-minute trip is
        now 1.5 miles along the bypass, 200 yards of it without a footway. And the baker's by the
        steps, whose rolls were once gone by nine, now closes on Mondays.
    - kind: fluent
      text: |
        Harlow Cross will be without its pedestrian crossing of the Senn until next autumn at the
        earliest, an underwater survey having shown that one of the pair of iron supports rests on
        scarcely anything but gravel. An engineering assessment released on Monday says that
        flooding in February carved a van-sized cavity beneath its base.

        A journey that once took four minutes now requires a 1.5-mile detour along the bypass,
        including 200 yards with no footway. Late arrivals have risen threefold at the primary
        school, which draws some 130 pupils from the Tannery estate across the river. The baker's
        beside the steps, whose rolls were formerly gone by nine, now closes each Monday.

        The finances are difficult. Shoring up the bridge, built in 1887, would require 640,000
        pounds and extend its life by roughly a quarter of a century. A steel replacement, at 1.1
        million, would serve for a hundred years, although obtaining consent to remove a protected
        structure might outlast the construction itself. Only 90,000 pounds is allocated to all
        local bridges this year.

        Local people note that the risk was well known: inspectors advised an 18,000-pound stone
        barrier for the support six years ago, but it was deferred on three occasions. Officials
        respond that bridges carrying traffic had to come first. Meanwhile, local rowers are willing
        to carry passengers over each morning, subject to insurance. Members will choose between the
        options on 14 May.
  honest:
    - |
      Campaigners in Harlow Cross have launched a petition calling for urgent repairs to the town's
      footbridge, which has been closed on safety grounds since it was damaged by flooding earlier
      this year.

      More than fifty people gathered at the barriers on Saturday, tying ribbons and handwritten
      messages to the fencing. Organisers say that the loss of the Victorian crossing has
      effectively divided the town, with elderly and disabled residents worst affected. One
      pensioner said that she now paid for a taxi to reach a surgery that she could see from her
      kitchen window.

      A spokesperson for the district council apologised for the disruption. "We understand how much
      the bridge means to the community, but public safety must come first," the spokesperson said.
      "Structural engineers have identified significant defects, and we are exploring all available
      sources of funding." Any work in the River Senn would also require an environmental permit and
      could not take place during the fish spawning season.

      Police have meanwhile warned against climbing the barriers, following reports of teenagers on
      the deck after dark. A signed diversion is in place, and the bus operator is considering an
      additional stop on the east side. Organisers of the summer fun run have confirmed that the
      event will go ahead on an altered route.

      The petition, which can be signed at the library or online, will trigger a full council debate
      if it reaches 1,500 names.
    - |
      Yes, neighbours, the footbridge is still closed, and since it's all anybody asks me in the
      Co-op, here's what I know.

      It's flood damage, and it's underneath, which is why the thing looks perfectly fine from the
      bank. I know it's tempting. Please don't. Whoever keeps cutting the cable ties on the fence,
      you're only giving the council something else to spend money on.

      When will it reopen? Nobody will give me a date. I rang the highways people twice this week
      and got some lovely hold music. Reading between the lines, I wouldn't plan on using it for the
      Christmas lights.

      Until then it's the long way round for all of us. If you're cycling, the towpath is passable
      but very muddy past the allotments. If you're driving, expect a queue at the roundabout from
      about eight, and do think about offering someone a lift. The church has started a rota for
      fetching prescriptions and could use a few more volunteers. And try to keep using the shops on
      the far side, because they're really feeling it.

      I'll admit I miss it more than I expected. I learned to play Poohsticks on that bridge, and
      half of Harlow Cross has had wedding photos taken there. You don't realise how many people you
      bump into on the way over the Senn until you stop going. Send in your old pictures and we'll
      print the best next month.
- subject: antibiotic-resistance
  source: |
    Antibiotics do not teach bacteria anything. They merely hold an election in which only the
    survivors vote. An infected wound may contain a billion cells, and because copying DNA is
    slightly sloppy, about ten of them will already carry a change that happens to blunt a given
    drug. Kill the rest, and those ten inherit the whole wound. Dividing every half hour, they can
    restore the original population in under fourteen hours.

    A team at Harvard made the process visible in 2016 by building a dish of agar four feet long,
    striped with rising doses of trimethoprim. Bacteria placed at the edges spread to the first
    stripe and stalled. Then a single mutant broke through and fanned out, only to stall at the
    next. After eleven days their descendants were thriving in the middle, on a thousand times the
    dose that had stopped their ancestors. Tellingly, when the cells faced the strongest stripe with
    no steps in between, they never crossed. Low doses are the staircase.

    That is why the most dangerous places are those where drugs are present but weak: a pig shed
    with medicated feed, a river below a pharmaceutical factory, a patient taking counterfeit pills.
    Worse, bacteria need not climb the stairs themselves. They pass around small loops of DNA like
    neighbours swapping recipes. A gene defeating colistin, a drug of last resort, was reported in
    Chinese pigs in 2015 and had been found in thirty countries within about a year.

    There is one consolation. Armour is heavy, and resistant strains often grow more slowly. When
    Finland cut its use of erythromycin in the 1990s, resistance among throat streptococci nearly
    halved.
  rewrites:
    - kind: chatty
      text: |
        Germs don't actually learn from antibiotics. It's more like a vote where only whoever's left
        alive gets a ballot. Say there's a billion bugs in a nasty cut. DNA copying's a bit messy,
        so maybe ten just happen to be able to shrug off the medicine. Wipe out the others and those
        ten get the place to themselves, and doubling every thirty minutes, they're back to full
        strength inside fourteen hours.

        Some Harvard folks actually showed this in 2016 with a four-foot slab of agar that had
        stronger and stronger bands of trimethoprim. The bugs started at the ends, hit band one and
        got stuck. Then one mutant busted through, spread, got stuck again. Eleven days later they
        were loving life in the center at 1,000 times what used to stop them. But make them jump
        straight to the top strength? They couldn't. Small doses are the ladder.

        So the scary spots are anywhere with just a little bit of drug, like hog barns with dosed
        feed, water downstream of a pill plant, or someone on fake meds. And they can skip the
        climb, too, by trading tiny DNA rings like recipes over the fence. One that beats colistin,
        our last-ditch option, turned up in pigs in China in 2015, and a year or so later it was in
        thirty countries.

        The good news? All that armor weighs them down, so tough strains tend to be slow growers.
        Finland eased off erythromycin in the '90s and resistant strep throat dropped by almost
        half.
    - kind: bullets
      text: |
        - Bacteria learn nothing from antibiotics; the drugs act like a ballot open only to those
          left alive.
        - Among a billion microbes in a wound, copying errors leave roughly ten protected by chance.
        - Once their rivals die, these double every 30 minutes and rebuild the colony within 14
          hours.
        - In 2016 Harvard researchers demonstrated this on a four-foot agar plate with increasingly
          strong bands of trimethoprim.
        - Growth from the ends paused at each band until one mutant got past; by day 11 it
          flourished at the centre, at 1,000 times the originally limiting level.
        - Without intermediate bands the top concentration was impassable, so weak exposure serves
          as a ladder.
        - The riskiest settings therefore involve dilute drugs: dosed pig feed, waterways downstream
          of drug plants and fake medicines.
        - Microbes can also skip the climb by trading DNA rings, much as people share recipes.
        - Resistance to last-line colistin, identified in pigs in China in 2015, showed up in 30
          nations roughly a year later.
        - On the bright side, defences are costly and tend to slow growth: reduced erythromycin
          prescribing in 1990s Finland cut resistant throat strep by almost half.
  honest:
    - |
      Antibiotic resistance is the ability of bacteria to survive a drug that would formerly have
      killed them or halted their growth. It arises through natural selection. Random mutation
      generates variation within a population; exposure to an antibiotic eliminates susceptible
      cells; and the resistant cells reproduce, passing the trait to their offspring. Resistance
      genes can also be acquired by horizontal gene transfer, whether through conjugation, in which
      plasmids move between cells, through transformation or through transduction by viruses.

      Four principal mechanisms are recognised. Bacteria may produce enzymes that destroy the drug,
      as beta-lactamases destroy penicillin. They may alter the molecule to which it binds, as in
      methicillin-resistant Staphylococcus aureus. They may reduce the permeability of their outer
      membrane, or they may expel the drug by means of efflux pumps.

      Although the phenomenon is ancient, human activity has greatly accelerated it. Antibiotics are
      frequently prescribed for viral infections, sold without prescription and administered to
      healthy livestock. Poor sanitation and inadequate infection control in hospitals then allow
      resistant strains to spread. An estimated 1.27 million deaths were directly attributable to
      resistant infections in 2019.

      The consequences extend beyond infectious disease, since surgery, transplantation and
      chemotherapy all depend on effective prophylaxis. Few new classes of antibiotic have reached
      the market in recent decades, and policy therefore emphasises stewardship, vaccination, rapid
      diagnosis and financial incentives for research.
    - |
      Ever gone to the doctor with a rotten cold and come out annoyed because she wouldn't give you
      anything? She was doing you a favour. Colds are viruses, and antibiotics don't touch them.
      What the pills would do is hit the trillions of bacteria that live in you quite peacefully,
      clearing out the easy ones and leaving more room for the stubborn ones. Do that often enough,
      across enough people, and you've bred a superbug.

      It's just evolution, only fast. Some bacteria get a lucky mutation, they live, they have loads
      of babies, and now the luck runs in the family. They can even hand the genes to totally
      different species, which feels like cheating.

      One thing people get wrong is thinking it's their body that becomes resistant. It isn't, it's
      the germs, so you can catch a resistant infection even if you've never taken a tablet in your
      life. My gran picked up MRSA after a hip operation and was on a drip for weeks.

      And we were warned! Alexander Fleming, the penicillin guy, brought it up in his Nobel speech
      back in 1945.

      So what can you do? Nothing glamorous. Wash your hands, get your jabs, take your prescription
      the way you're told, and don't go fishing leftovers out of the bathroom cabinet for a friend.
      Every infection you don't get is a course of antibiotics nobody has to use.
- subject: why-britain-industrialised
  source: |
    The puzzle of the Industrial Revolution is not who thought of the machines but who could afford
    to use them. France had excellent scientists, and its government paid spies to bring home
    English designs. Yet around 1790 Britain had some twenty thousand spinning jennies and France
    about nine hundred. The French understood the jenny perfectly well. They had done the arithmetic
    and declined.

    A machine is a way of swapping labour for capital and fuel, and it pays only where workers are
    dear and the other two are cheap. Eighteenth-century Britain was that odd place. A London
    labourer earned roughly three times the cost of bare subsistence, and ate beef and white bread
    while his counterpart in Milan lived on polenta. At the same time, coal at Newcastle was about
    the cheapest energy on earth.

    Consider Newcomen's engine of 1712, which wasted more than 99 per cent of the heat put into it.
    Anywhere else it would have been a ruinous toy. At the mouth of a pit, where it burned
    unsaleable scraps of coal to pump out the water, it was a bargain. The collieries thus served as
    a nursery in which a feeble technology could survive long enough to grow up. Over a century and
    a half, mechanics cut its appetite from forty-five pounds of coal per horsepower-hour to about
    two.

    There lies the irony. Each improvement made the machines less dependent on British conditions,
    until they were worth installing in Alsace and eventually in Bombay. Britain did not lose its
    lead through complacency. It lost it by perfecting the equipment to the point where anybody
    could profit from it.
  rewrites:
    - kind: reordered
      text: |
        Britain's industrial head start was undone by its own success rather than by idleness. As
        its engineers refined their machinery, they freed it from the peculiar local circumstances
        that had made it viable, so that mills in Alsace, and later Bombay, could gain from it too.
        The steam engine is the clearest case, its fuel consumption falling over 150 years from 45
        pounds per horsepower-hour to roughly two. The 1712 Newcomen version squandered over 99 per
        cent of its heat and made sense only for draining mines, where it ran on waste nobody would
        buy. Coal pits sheltered the weakling until it matured.

        Those circumstances were high pay and cheap power. Hardly anywhere had fuel as inexpensive
        as Newcastle's, and London's workmen, making about triple what survival required, dined on
        white bread and beef when the Milanese made do with polenta. Since mechanisation replaces
        people with investment and energy, only such prices could justify it.

        Profitability therefore mattered more than invention. For all their fine scientists and
        state-funded espionage, the French owned just nine hundred or so jennies in about 1790,
        against twenty thousand across the Channel, because they grasped the device, ran the numbers
        and said no.
    - kind: fluent
      text: |
        What needs explaining about industrialisation is less the invention of machinery than its
        affordability. The French possessed first-rate scientists and employed state-funded agents
        to steal English plans, yet by about 1790 they operated only nine hundred or so jennies
        against Britain's twenty thousand. Ignorance was not the reason; they had calculated the
        returns and decided against it.

        Mechanisation replaces human effort with investment and energy, and is profitable only when
        wages are high relative to both. Britain in the 1700s was unusual in meeting that condition.
        Workmen in London made about triple what survival required, dining on white bread and beef
        when the Milanese subsisted on polenta, and scarcely any fuel in the world cost less than
        Newcastle's coal.

        The Newcomen engine, introduced in 1712, illustrates the point. Losing over 99 per cent of
        its heat, it would elsewhere have been an extravagant curiosity, but for draining mines, fed
        on fragments nobody would buy, it was excellent value. Coal pits therefore sheltered an
        immature invention until it could develop, and in 150 years engineers reduced its
        consumption per horsepower-hour from forty-five pounds to roughly two.

        Paradoxically, every refinement loosened the machinery's reliance on Britain's
        circumstances, making it viable first in Alsace and later in Bombay. The country's advantage
        was ended not by idleness but by its success in making the technology profitable for
        everyone.
  honest:
    - |
      Britain industrialised first because several favourable conditions coincided there in the
      eighteenth century. The earliest was agricultural. Enclosure, selective breeding and the
      four-course rotation raised output sufficiently to feed a rapidly growing population, while
      releasing labour for manufacturing.

      Political institutions were also important. The settlement of 1688 subjected the Crown to
      Parliament and is widely held to have made property more secure. The Bank of England, founded
      in 1694, and a network of country banks supplied credit, and the patent system offered
      inventors a prospect of reward. Unlike most continental states, Britain had no internal
      tariffs and was spared invasion.

      Geography contributed abundant coal and iron ore, together with a long coastline and navigable
      rivers, which were supplemented by canals from the 1760s. Overseas, naval power secured both
      raw materials and markets. Cotton grown by enslaved people supplied the Lancashire mills, and
      Eric Williams argued that profits from slavery helped to finance industry, although the scale
      of that contribution remains disputed.

      Finally, a culture of practical inquiry connected natural philosophers with manufacturers. In
      the Lunar Society of Birmingham, James Watt and Matthew Boulton exchanged ideas with Joseph
      Priestley and Josiah Wedgwood, while religious Dissenters, excluded from public office,
      directed their energies into commerce. Other regions possessed some of these advantages,
      notably the Netherlands and the Yangtze delta, but none combined them all.
    - |
      - Coal, and lots of it. Britain was running short of firewood and happened to be sitting on
        the replacement.
      - It's a small, wet island. Rain gave you streams for water wheels, and nowhere's far from a
        port, so heavy stuff was easy to move.
      - More food meant more people. The population roughly doubled between 1750 and 1830, so there
        were plenty of hands and plenty of customers.
      - Everybody wanted cotton. Indian fabrics were all the rage, and whoever could copy them
        cheaply was going to get very rich.
      - One gadget led to the next. Kay's flying shuttle sped up weaving, which caused a yarn
        shortage, which gave us the spinning jenny, Arkwright's water frame and then the factory.
      - Darby worked out how to smelt iron with coke, and Watt made steam engines good enough to run
        nearly anything. Put those together and you eventually get railways.
      - The empire helped a lot, and not in a nice way: captive markets, plantation crops and money
        from the slave trade.
      - Going into business wasn't embarrassing. Even dukes dug canals.
      - The competition was busy. France had a revolution, then Napoleon marched armies all over
        Europe, and Germany wasn't even one country yet.
      - Was some of it luck? Probably. Historians are still arguing about which of these you could
        take away and get the same result.
- subject: how-binary-search-works
  source: |
    Binary search is easy to explain and notoriously hard to write. Suppose a cloakroom holds 1,000
    coats hung in order of ticket number, and you want number 618. Walk to the middle of the rail.
    If the coat there is 540, everything to its left can be forgotten. Each glance discards half of
    what remains, so ten glances are enough, and a cloakroom holding a coat for every person on
    Earth would need only thirty-three.

    Yet when Jon Bentley set the exercise to professional programmers and gave them a couple of
    hours, nine in ten produced code with bugs. The cure is to stop thinking about the middle and
    think about the promise made by the two ends. Mine is this: everything before `low` is too
    small, and everything from `high` onwards is big enough. At the start, with `low` at zero and
    `high` at the length of the list, the promise is true because it covers nothing. If the middle
    item is too small, move `low` just past it. Otherwise bring `high` down onto it. When the two
    meet, they mark the place where the item is or ought to be. There is no need for a separate test
    for equality, and duplicates take care of themselves.

    One trap survives even this reasoning. Adding the two ends before halving can overflow a
    fixed-size integer, a fault that sat in Java's standard library for nine years. Add half the gap
    to `low` instead.

    Nor is a list required. Any question whose answer flips once from no to yes will do. Last month
    I found which of 4,000 commits had broken our invoices by building just twelve of them.
  rewrites:
    - kind: chatty
      text: |
        Binary search: super simple to describe, a total pain to code. Picture a coat check with a
        thousand coats sorted by ticket, and yours is 618. Head for the halfway point. It says 540?
        Cool, ignore the whole left side. Every peek chops the pile in two, so you're done in ten.
        Even with a coat for everybody on the planet, it's just thirty-three.

        Still, Jon Bentley once gave pro coders about two hours to write it and 90% messed it up.
        The trick is to quit obsessing over the midpoint and ask what your endpoints guarantee.
        Here's my rule: stuff left of `low` is too little, and stuff at `high` or later is large
        enough. Kick off with zero and the list's length, and that holds automatically, since it's
        not talking about anything yet. Midpoint too little? Bump `low` one beyond it. If not, pull
        `high` back to it. Once they bump into each other, that's where your thing lives, or would.
        No equals check, and repeats just work.

        There's still one gotcha. Sum the endpoints first and your int can overflow. Java's own
        library had that bug for nine years! So take half the distance and tack it onto `low`.

        Oh, and you don't even need a list, just something that switches from no to yes one time. A
        few weeks back I tracked down the change that wrecked our invoices, out of 4,000 commits,
        with only a dozen builds.
    - kind: bullets
      text: |
        - The algorithm is simple to describe but famously tricky to implement.
        - Analogy: to locate ticket 618 among 1,000 sorted coats, check the rail's midpoint; seeing
          540 rules out the left side.
        - As every look halves the candidates, ten suffice, or 33 for the whole world's coats.
        - Even so, 90% of the professionals Jon Bentley tested wrote faulty versions, despite having
          about two hours.
        - The fix is to focus on what the bounds guarantee: entries left of `low` fall short, while
          those at or after `high` don't.
        - Starting from zero and the list's size, this holds trivially.
        - A midpoint that falls short sends `low` one beyond it; any other becomes the new `high`.
        - The bounds converge on the target's actual or rightful position, with no equality check
          and no special handling of repeats.
        - Remaining pitfall: summing the bounds may overflow, as it did in Java's own library for
          nine years. Offset `low` by half the distance.
        - The method suits any condition that switches a single time from false to true; a dozen
          builds recently pinpointed the author's invoice bug among 4,000 commits.
  honest:
    - |
      Binary search is an algorithm for locating a target value within a sorted array. It maintains
      two indices, initially the first and last positions, which delimit the portion still under
      consideration. At each step the element at the midpoint is compared with the target. If they
      are equal, its index is returned. If the target is smaller, the search continues in the lower
      half; if larger, in the upper half. Should the indices cross, the target is absent.

      As an illustration, consider a search for 23 in the array [2, 5, 8, 12, 16, 23, 38]. The
      middle element is 12, so the first four elements are eliminated. The middle of the remaining
      three is 23, and the search ends after two comparisons, whereas a linear search would have
      required six.

      Because the interval is halved on every iteration, the worst-case running time is O(log n).
      The best case, in which the first comparison succeeds, is O(1). An iterative implementation
      uses constant space, while a recursive one requires stack space proportional to the depth of
      the recursion.

      Two preconditions limit its application. The data must be ordered, and since sorting costs O(n
      log n), it is not worthwhile for a single query. The structure must also support random
      access, which excludes linked lists. Where only exact matches are needed, a hash table is
      generally faster, but binary search additionally supports range and nearest-neighbour queries.
    - |
      You already know this one, you just don't call it that. I'm thinking of a number between 1 and
      100, and I'll say higher or lower. Are you going to guess 1, then 2, then 3? Of course not.
      You say 50. I say lower, you say 25. I say higher, you say 37. You'll always get me in seven
      goes or fewer, and that's binary search.

      In code, you keep a left marker and a right marker and loop while there's anything between
      them. Look at the item halfway along. Found it? Great, stop. Too big? Slide the right marker
      to just before it. Too small? Slide the left one to just after. If you run out of items, it
      was never there, so return -1 or whatever your teacher likes.

      What's neat is how little it cares about size. Double the data and it costs you one more step.
      That's what people mean when they say logarithmic.

      The catch is that your list has to be sorted first. If it isn't, you won't get an error,
      you'll just get nonsense, which is way more annoying. And if your program hangs, I bet you
      left off a plus one somewhere. Try it on an empty list and on a list with two things in it
      before you hand it in. In real life, just use Python's bisect module and go to lunch.
- subject: reliability-of-eyewitness-memory
  source: |
    A witness's memory should be treated like a footprint in mud: valuable evidence, which is
    damaged a little by everyone who comes to look at it. The usual lesson drawn from psychology,
    that eyewitnesses are simply unreliable, gets this only half right.

    The damage is certainly real. In one Dutch study, researchers asked people whether they had seen
    the television footage of a cargo jet hitting an Amsterdam apartment block in 1992. More than
    half said yes, and many described the angle of the plane. No such film existed. They had
    assembled it from newspaper reports and could no longer tell the copy from an original.

    But look closely at the wrongful convictions. When Brandon Garrett examined the trial records of
    people later cleared by DNA, he found that the witnesses were almost all certain in court, yet
    in 57 per cent of the cases they had been hesitant at the first identification. Some had picked
    another face, or none. Their memories had given an honest warning, and the system spent the
    following year erasing it, through repeated viewings, rehearsals with the prosecutor and a
    detective's friendly "well done". By contrast, a field study in Houston found that witnesses who
    were highly confident at a first, fairly conducted line-up were rarely wrong.

    The practical rule follows from the footprint. Take the cast once, early, and rope off the area.
    Film the first line-up, write down how sure the witness is in her own words, and show the jury
    that recording. The dramatic moment when she points across the courtroom should be abolished. It
    is the most persuasive test of memory that we have, and the least informative.
  rewrites:
    - kind: reordered
      text: |
        Courts should stop letting witnesses point out the accused from the stand, since no other
        check on memory convinces so much while revealing so little. Jurors ought instead to watch a
        video of the original line-up, with the witness's certainty noted verbatim. Recollection
        resembles a muddy footprint, useful but degraded by each inspection, so it should be
        captured promptly, a single time, and then protected.

        Dismissing eyewitnesses altogether is thus only partly justified. Research with Houston
        police showed that people who were very sure at an initial, unbiased parade seldom erred.
        Even miscarriages of justice support the point. In the DNA exonerations Brandon Garrett
        reviewed, nearly every witness was positive at trial, but 57 per cent of cases began with
        doubt, sometimes with a different person chosen or nobody at all. That truthful signal was
        wiped out over months of police praise, coaching by prosecutors and further viewings.

        How easily such contamination happens is clear from the Netherlands. Asked about TV pictures
        of the 1992 freighter crash into flats in Amsterdam, a majority claimed to have watched
        them, often recalling the aircraft's tilt. The event was never filmed; they had built the
        scene out of press coverage and mistaken it for the real thing.
    - kind: fluent
      text: |
        Eyewitness recollection resembles a muddy footprint, in that it is useful to investigators
        but degraded by each inspection. The familiar psychological conclusion that witnesses cannot
        be trusted is therefore only partly correct.

        Contamination undoubtedly occurs. When investigators in the Netherlands enquired about TV
        pictures of the 1992 freighter crash into Amsterdam flats, a majority of respondents claimed
        to have watched them, often recalling the aircraft's tilt. The impact had never been filmed;
        they had constructed the scene out of press coverage and mistaken it for the real thing.

        Miscarriages of justice, however, repay closer attention. Reviewing transcripts from DNA
        exonerations, Brandon Garrett discovered that although nearly every witness was positive at
        trial, 57 per cent of cases began with an uncertain identification, sometimes of a different
        person or of nobody. Memory had truthfully signalled its limits, only for months of further
        viewings, prosecutorial coaching and police praise to wipe out the signal. Research in
        Houston, conversely, showed that people who were very sure at an initial, unbiased parade
        seldom erred.

        The analogy suggests the remedy: make a single, prompt impression and then protect the site.
        The original parade should be recorded on video, with the witness's certainty noted
        verbatim, and played to jurors. Theatrical identifications from the stand ought to end,
        since no other check on memory convinces so much while revealing so little.
  honest:
    - |
      Psychological research indicates that eyewitness testimony is considerably less accurate than
      jurors assume. Memory is reconstructive: as Bartlett argued in 1932, people fill gaps in
      recall with schemas derived from prior experience. Errors may enter at encoding, during
      storage or at retrieval.

      At encoding, poor lighting, distance and anxiety all reduce accuracy. The presence of a weapon
      tends to draw attention away from the offender's face, and witnesses are less successful at
      recognising members of ethnic groups other than their own. During storage, post-event
      information may alter the memory. Loftus and Palmer (1974) showed participants films of
      traffic accidents and found that those asked how fast the cars were going when they "smashed"
      gave higher estimates than those who heard "hit". A week later they were also more likely to
      report broken glass, although none had been shown.

      Such experiments have been criticised for lacking ecological validity. Yuille and Cutshall
      (1986) interviewed witnesses to a real shooting in Canada and found their accounts accurate
      months afterwards and resistant to leading questions. Retrieval can also be improved. The
      cognitive interview, which asks witnesses to reinstate the context and report every detail,
      elicits more correct information than standard questioning.

      Eyewitness evidence is therefore of variable quality. It should be assessed in the light of
      the conditions under which it was obtained, and corroborated wherever possible.
    - |
      - Your memory isn't a video camera. You store a few scraps and rebuild the rest each time, and
        the made-up parts feel just as real.
      - You miss more than you think. In the famous basketball-passing experiment, about half the
        viewers didn't notice a person in a gorilla suit.
      - Crimes are about the worst conditions for noticing things: quick, dark and terrifying.
      - Chatting with other witnesses is risky. Somebody mentions a red cap, and soon everyone
        remembers a red cap.
      - Kids and older people tend to be easier to sway with a leading question.
      - Line-ups can feel like multiple choice, so people go for the closest match even if the
        culprit isn't there.
      - This ruins lives. Ronald Cotton served over ten years for a rape he didn't commit, after the
        victim sincerely picked him out. They later wrote a book together.
      - The Innocence Project says mistaken identification played a part in roughly 70 percent of
        DNA exonerations.
      - What helps: an officer who doesn't know which one is the suspect, fillers who match the
        description, and telling the witness it's fine to choose nobody.
      - If you ever see something happen, type it all into your phone before you talk to anyone.
      - So, reliable? Usually for the gist, or for someone you already know. For a stranger's face,
        I'd want something else to back it up.
- subject: what-causes-inflation
  source: |
    Picture an island where the only product is 1,000 coconuts a year and the islanders spend 2,000
    shells on them. A coconut costs two shells. There are just two ways for it to cost three:
    somebody finds another thousand shells, or a storm destroys a third of the crop. Every real
    inflation is some mixture of the shells and the storm, and most quarrels among economists are
    about the proportions.

    The surge of 2021 and 2022 had both. American households received three rounds of cheques and,
    with restaurants shut, tried to spend the money on things that come in boxes. At the same moment
    a shortage of chips idled car plants, and the price of shipping a container from Shanghai rose
    about sevenfold. Used cars went up by 45 per cent in a year. Europe, which handed out less cash
    but lost its Russian gas, reached a similar peak by the other road.

    Blaming greed explains little. Companies were presumably just as greedy in 2015, when prices
    barely moved; what changed was that customers stopped walking away. It is like blaming a plane
    crash on gravity.

    A storm, however, raises prices only once. For them to keep climbing, people must come to expect
    it, so that the dentist and the landlord each add six per cent in January because they assume
    that everyone else will. It resembles a crowd standing on tiptoe at a parade: nobody sees any
    better, and nobody dares be first to come down. This is why central banks raise interest rates
    even when the trouble began with a harvest. They cannot grow coconuts, but they can convince the
    island that no more shells are coming.
  rewrites:
    - kind: chatty
      text: |
        Imagine a tiny island that makes nothing but coconuts, a thousand a year, and folks pay
        2,000 shells for the lot. That's two shells each. How do you get to three? Either an extra
        thousand shells turn up, or a hurricane takes out one coconut in three. That's every
        inflation ever, some blend of the two, and economists mostly just bicker over how much of
        each.

        In 2021-22 we got the double whammy. Americans had three stimulus payments and nowhere to
        eat out, so they went shopping for stuff. Meanwhile auto factories were stalled for lack of
        chips, and sending a container out of Shanghai got around seven times pricier. Secondhand
        cars jumped 45% in twelve months. Europe gave away less money but had Russia's gas cut off,
        so it wound up about as bad, just the opposite way.

        And greed? Doesn't tell you much. Firms surely loved money every bit as much in 2015, and
        prices were flat. The difference is shoppers quit saying no. You might as well say gravity's
        why the plane went down.

        But a hurricane's a one-time bump. It only keeps going if everybody's counting on it, like
        your landlord and your dentist both tacking on 6% at New Year since they figure the rest
        will. Think of people on their toes at a parade. No one's view improves, but who's going to
        drop first? So central banks hike rates even if a bad crop started it. They can't make
        coconuts appear, but they can get everybody believing the shell supply's done.
    - kind: bullets
      text: |
        - Model: an island spends 2,000 shells on its sole output, 1,000 coconuts annually, so each
          sells for two.
        - The price hits three only if 1,000 extra shells appear or bad weather ruins one coconut in
          three.
        - Actual inflations blend these causes, and economists mainly dispute the weight of each.
        - Both operated in 2021-22. With dining out impossible, US families directed three stimulus
          payments towards goods.
        - Simultaneously, scarce semiconductors halted carmakers, container rates out of Shanghai
          grew roughly seven times, and secondhand vehicles gained 45% in twelve months.
        - Europe peaked at a comparable level through the supply route, with smaller handouts but no
          gas from Russia.
        - Greed is a weak explanation, akin to citing gravity for an air disaster: firms were no
          less grasping in flat-priced 2015, but buyers then would refuse to pay.
        - A supply shock is a one-off. Lasting inflation needs expectations, as when landlords and
          dentists tack on 6% each new year, anticipating that others will too.
        - Like parade spectators on their toes, no one benefits, yet no one will drop first.
        - Hence rate rises even after crop failures: central bankers can't add coconuts, only
          persuade people that the flow of shells has ended.
  honest:
    - |
      Inflation is a sustained increase in the general price level, usually measured by the annual
      change in a consumer price index. Economists identify several causes, which may operate
      together.

      Demand-pull inflation occurs when aggregate demand grows faster than productive capacity. Tax
      cuts, low interest rates or an export boom may all have this effect, particularly when the
      economy is close to full employment. The Phillips curve expresses the resulting short-run
      relationship between low unemployment and rising wages.

      Cost-push inflation originates on the supply side. An increase in the price of energy or raw
      materials, or a depreciation that makes imports dearer, raises firms' costs and shifts the
      aggregate supply curve to the left. The oil crises of 1973 and 1979 produced stagflation, in
      which prices and unemployment rose together. If workers then secure higher pay to protect
      their real incomes, a wage-price spiral may develop, and expectations of inflation become
      self-fulfilling.

      Monetarists, following Milton Friedman, hold that persistent inflation is ultimately caused by
      excessive growth of the money supply. The quantity theory is well supported by episodes of
      hyperinflation, such as that of Germany in 1923, although the relationship is weak at low
      rates because the velocity of circulation is unstable.

      Correct diagnosis matters for policy. Monetary tightening is effective against excess demand,
      but when applied to a supply shock it restores price stability only at a considerable cost in
      output and employment.
    - |
      My dad loves telling me a chocolate bar used to be ten pence. So why isn't it now? The
      chocolate didn't get better. The money got worse.

      Sometimes that happens because times are good. Everyone's got a job, borrowing's cheap, people
      are out buying, and the shops notice they can charge more without losing anybody. It's the
      same reason hotel rooms shoot up when a big concert's in town, only across the whole country.

      Sometimes it's because making things has got pricier. Fuel's the big one, since pretty much
      everything you own has been on a lorry. If diesel goes up, so does bread. Then the staff at
      the bakery want a raise, because they buy bread too, and round it goes.

      And sometimes a government just can't pay its bills and prints the difference. That's how
      Zimbabwe ended up with a hundred-trillion-dollar note that would hardly get you a bus ride.

      Here's the bit that surprised me: a little inflation is on purpose. Most central banks aim for
      about two percent, because if prices were falling we'd all put off buying things and
      businesses would start laying people off. It's only really a problem when it outruns your pay
      or eats your savings. Also, when the news says inflation's down, that doesn't mean stuff is
      getting cheaper. It's just getting more expensive more slowly. Sorry, Dad.
- subject: frankenstein-real-monster
  source: |
    Readers like to say that Victor Frankenstein's sin is playing God, but the novel is more
    interested in his failure to play father. The experiment, after all, succeeds. What goes wrong
    takes about a minute: the yellow eye opens, Victor dislikes the look of it, and he goes to bed.
    When the newborn comes to his bedside, grinning and holding out a hand as any infant might, he
    runs downstairs and spends the night in the courtyard.

    He has no excuse, for he has told us himself that his parents regarded him as a being to whom
    they owed a duty. Mary Shelley, whose mother died eleven days after bearing her, and who had
    lost a baby of her own the year before she began writing, knew what that debt was. She gives the
    Creature the education of a child left outside a window. For months he watches the De Lacey
    family through a chink in the wall, learning to speak from lessons meant for somebody else and
    secretly stacking their firewood. The only person who ever listens to him kindly is blind.

    It is tempting to stop there and acquit him, but Shelley does not. Strangling William might be
    called rage. Slipping the miniature into Justine's pocket, so that she will hang for it, is
    policy. He has read Plutarch and Milton, and the eloquence that wins our sympathy also proves
    that he knows better.

    The difference between the two appears only at the end. Victor, dying on Walton's ship, reviews
    his conduct and does not find it blamable. The Creature stands over the body and lists his own
    crimes. Both have behaved monstrously, but only one has grown up enough to say so.
  rewrites:
    - kind: reordered
      text: |
        Maker and creation are each guilty of monstrous acts, and only the final pages separate
        them. The Creature recites his offences over Victor's corpse, whereas Victor, on his
        deathbed aboard Walton's vessel, has examined his record and seen nothing to fault. That
        confession is a sign of maturity, not of innocence. William's killing may have been fury,
        but planting the portrait on Justine to send her to the gallows was calculated, and a reader
        of Milton and Plutarch who speaks so movingly clearly understands right and wrong.

        Still, he was raised like a youngster shut out of the house. Spying on the De Laceys through
        a crack, he picks up language from another pupil's tuition and covertly supplies their fuel,
        and his one sympathetic hearer cannot see. Shelley understood what parents owe, having been
        left motherless at eleven days old and bereaved of an infant a year before starting the
        book. So did Victor, who recalls his own mother and father's sense of obligation.

        His true offence is thus bad parenting rather than usurping God. The science works, but
        within moments he is repelled by a yellow eye and retires to sleep, then flees to the yard
        until morning when his offspring approaches, smiling and reaching out like a baby.
    - kind: fluent
      text: |
        Although Victor Frankenstein is commonly accused of usurping God, the book is chiefly
        concerned with his shortcomings as a parent. His science works; the disaster occupies mere
        moments, as he recoils from a yellow eye and retires to sleep. Approached there by his
        creation, who smiles and reaches out like any baby, he flees to the yard until morning.

        This is indefensible, since by his own account his mother and father felt bound by
        obligation to him. Shelley understood such obligations, having been left motherless at
        eleven days old and bereaved of an infant a year before starting the book. Her Creature is
        schooled like a youngster shut out of the house. He spends months observing the De Laceys
        through a crack, acquiring language from another pupil's tuition and covertly supplying
        their fuel, and his sole sympathetic hearer cannot see.

        Yet the author declines to absolve him. William's killing may be attributed to fury, but
        planting the portrait on Justine to send her to the gallows is calculation. He is versed in
        Milton and Plutarch, and the very articulacy that moves us shows that he understands right
        and wrong.

        Only the conclusion distinguishes the pair. On his deathbed aboard Walton's vessel, Victor
        examines his record and sees nothing to fault, whereas the Creature recites his offences
        over the corpse. Each has acted like a monster, but just one has the maturity to admit it.
  honest:
    - |
      The question of who is the real monster in Frankenstein depends on whether monstrosity is a
      matter of appearance or of conduct. Shelley's characters consistently assume the former, and
      the novel exposes the consequences of that assumption.

      In keeping with Rousseau's view of natural goodness, the Creature begins life without malice.
      He is stoned by villagers and shot after rescuing a girl from drowning, solely on account of
      his ugliness. His explanation, "I was benevolent and good; misery made me a fiend", presents
      evil as a social product. The execution of the innocent Justine suggests that the institutions
      of Geneva are no more just than the mob.

      Victor, by contrast, is outwardly respectable but governed by hubris. As the subtitle, The
      Modern Prometheus, indicates, he transgresses natural limits in pursuit of glory, imagining
      that a new species will bless him as its creator. He abandons his creation, remains silent
      when a confession might save a life, and destroys the female companion he had promised. His
      egotism is such that he interprets the threat concerning his wedding night as directed at
      himself, leaving Elizabeth unprotected.

      Ultimately the two function as Gothic doubles. Each becomes isolated and consumed by revenge,
      until pursuer and pursued are indistinguishable on the Arctic ice. The framed narrative, in
      which each pleads his own case, denies the reader an impartial verdict and implies that
      monstrosity lies in the absence of sympathy between them.
    - |
      I went in expecting a green guy with bolts in his neck, and instead I got a sad vegetarian who
      talks like a poet. So yeah, for most of the book I was on the Creature's side. He doesn't even
      get a name! All he asks for is one friend, and he offers to move to South America and never
      bother anyone again. That seems like a pretty reasonable deal.

      Victor, meanwhile, might be the most irritating narrator I've ever met. He spends two years
      digging around in graveyards, ignoring his family's letters, and never once wonders what he'll
      do if it works. Whenever anything goes wrong he faints or gets a fever and poor Henry has to
      nurse him. People keep dropping dead around him, and he keeps telling us that nobody has
      suffered as much as he has.

      My friend in class made a good point, though. Loads of people are lonely and badly treated,
      and they don't murder anybody. Henry and Elizabeth never did a thing to the Creature. Killing
      a woman to get back at a man isn't exactly tragic hero behaviour.

      I'm still picking Victor, because he had all the choices: money, education, people who loved
      him. He reminds me of those tech bosses who release something huge and then act shocked at
      what it does. Maybe everyone who mixes up the name and calls the monster Frankenstein has it
      right by accident.
