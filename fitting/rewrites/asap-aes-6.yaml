- from: "15164"
  kind: chatty
  text: |
    So yeah, giving the Empire State Building an airship dock was kind of a mess. You couldn't just
    stick a mast up there, for starters. Flat roof, so a tied-up blimp would strain the whole thing,
    and fixing the frame was gonna cost a fortune. Then it hits them: oh wait, these ships mostly
    run on hydrogen, not helium. And that stuff burns like crazy. The weather didn't cooperate
    either. Up that high the gusts are wild and keep switching direction, so even if you tie the
    nose down, the tail just goes in circles. Over crowded sidewalks? Not doable, not safe. Plus low
    flights over cities were already illegal. Anyway, planes took over after that, so I guess the
    flop was good for something.
- from: "15637"
  kind: chatty
  text: |
    Honestly, the folks trying to park blimps on the Empire State Building had a ton going against
    them. Like, you legally couldn't take an airship that low above a city. And there was no way to
    pin the tail down, so with the gusts changing all the time up there, boarding or stepping off
    would've been seriously risky. The tower itself? It needed reworking just to stay sort of steady
    with a ship hooked on. Oh, and the gas thing. Foreign ships mostly floated on hydrogen, not
    helium, and that catches fire super easily. So, yeah, lots of headaches.
- from: "15550"
  kind: bullets
  text: |
    - A number of problems stood in the project's way.
    - Wind was arguably the biggest, as it had no remedy: turbulent air at the summit kept changing
      direction.
    - Even when secured, the huge balloon-like craft would keep pivoting about the mast.
    - The loss of the Hindenburg on May 6, 1937 showed the risk of floating combustible hydrogen
      above somewhere as crowded as central Manhattan.
    - Rules on flying over cities were a further barrier, forbidding a craft to moor at the tower or
      come near it.
    - Any arriving airship would have been below the legal altitude.
- from: "16400"
  kind: bullets
  text: |
    - Several difficulties kept airships from mooring on the Empire State Building.
    - Safety ranked first, according to the writer: the craft tended to rely on easily ignited
      hydrogen instead of helium.
    - A blaze or wreck above a crowded district would pose a grave threat.
    - Weather was the second: fierce, ever-changing gusts at the summit were more than an airship
      could withstand.
    - Legislation was the third: low flight above cities was already banned, so mooring was
      unlawful.
    - Taken together, these barriers ruled out any docking.
- from: "15433"
  kind: fluent
  text: |
    In the era when the Empire State Building was celebrated for its stature, Al Smith met a series
    of setbacks in finishing its airship mast. The structure was poorly planned and badly designed
    from the outset, as Smith recognized before work had ended. Further trouble followed its
    completion. Gusts and harsh weather made it difficult for the craft to moor and then hold still.
    Gas posed a problem too, since the Hindenburg disaster had shown that helium must replace easily
    ignited hydrogen. Lastly, regulations banning low flight above cities doomed the scheme. In
    time, planes supplanted airships and the mast fell out of use. Smith abandoned the idea,
    although his tower retained its title as the tallest.
- from: "15243"
  kind: fluent
  text: |
    The mast's designers encountered numerous difficulties. Foreign airships generally obtained
    their lift from combustible hydrogen instead of helium. Should one ignite, as Germany's
    Hindenburg did, countless residents would be endangered, for a crowded city presents far greater
    risks than the New Jersey countryside. The final hurdle was legislation barring low flight above
    cities, under which a vessel could neither moor at the tower nor come close to it. With overseas
    craft unable to stop and take on fuel owing to their lifting gas, and domestic ones excluded by
    statute, the public soon lost interest in the concept and turned to newer means of travel, like
    the airplane.
- from: "15337"
  kind: reordered
  text: |
    Al Smith pictured airships stopping at the Empire State Building to take on fuel and exchange
    travelers, but the scheme was a fantasy from the start. Altitude regulations alone kept such
    craft from coming anywhere near a city tower. Nature posed the biggest barrier of all, with
    gusts at the summit so powerful that no pilot could draw alongside. There was also the danger of
    catastrophe from combustible hydrogen: after Germany's Hindenburg burned at Lakehurst, New
    Jersey, the proprietors understood how much deadlier the same event would be in Manhattan. Hopes
    ran high, yet those who raised the enormous skyscraper ought to have seen that they could not be
    met.
- from: "15814"
  kind: reordered
  text: |
    No airship could lawfully come anywhere near the Empire State Building, because low flight above
    cities had already been banned. That is just one of the hurdles "The Mooring Mast" describes.
    Fire was a second. Foreign craft generally relied on combustible hydrogen instead of helium, and
    the burning of the Hindenburg in New Jersey made the risk plain: a similar blaze at the tower
    would threaten the structure as well as people on the sidewalks. Yet the most formidable
    opponent was the weather, since fierce gusts at such an altitude would toss a moored vessel
    about erratically and dangerously.
- from: "15064"
  kind: paragraph
  text: |
    Irving Clavan's remark means that the project was put off because the difficulties of tying
    airships to a stationary tower so far up had yet to be worked out. In other words, the sheer
    altitude complicated the task. The passage also notes that foreign craft were generally filled
    with combustible hydrogen instead of helium. This matters because, should anything go wrong, the
    wreck would fall onto one of the nation's most crowded cities.
- from: "15740"
  kind: paragraph
  text: |
    Three things got in the way: the airships themselves, the weather and the rules. Certain foreign
    ships were full of hydrogen, which burns, and since one of them stretched roughly four city
    blocks, it could've devastated New York. Gusts also kept the craft spinning even once they'd
    been secured. And because low flights above cities were already banned, a pilot who tried it
    might have ended up in handcuffs.
- from: "15974"
  kind: paragraph
  text: |
    The designers came to see that the tower had never been intended to carry extra structures; as
    one of them observed, a mast could not just be set down on its level roof. Strong gusts made
    matters worse, since an airship anchored by only one line would transfer strain to the skeleton
    of the skyscraper. Engineers therefore had their own problem to solve, as the steelwork needed
    altering and reinforcing to bear the added load.
- from: "15177"
  kind: paragraph
  text: |
    Efforts to turn the Empire State Building into an airship terminal came to nothing, even though
    many approaches were tested. Al Smith and John Tauranac held competing views about the best way
    to create the mast, and each pictured the finished result differently. The designers drew up a
    shaft of glass and chrome-nickel steel, running from base to summit, to hold up the spot where
    the craft would tie on. Its future, however, was bleak.
