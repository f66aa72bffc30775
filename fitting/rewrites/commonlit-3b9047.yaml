- from: "4801"
  kind: chatty
  text: |
    So picture a pyramid, okay? More power, higher up. Less power, lower down. The gods get the tip,
    along with the pharaoh, who's basically Egypt's king. But he can't run everything himself, so
    he's got this manager guy, the vizier, checking that everybody's taxes come in. After that it's
    the nobility, the only ones allowed official jobs, and the priests, who did the communicating
    with the deities. Next up, the army. They went to war and, now and then, watched over the
    laborers. And way down at the base? Enslaved people, mostly war captives, plus the farmers, who
    did crops, livestock, you know, farm stuff.
- from: "2615"
  kind: chatty
  text: |
    Egypt's government was kinda pyramid-shaped. You had the dynasty at the peak, just a handful of
    folks, and then way more people in the middle and lower ranks. And every group owed the state
    something. If they didn't deliver, well, things fell apart. How do I know? The reading gives a
    bunch of cases where each level matters. Like troops heading into battle (I'm guessing they were
    mostly mid-level). Or the farmers down at the base, looking after crops and livestock and all
    that. I mean, they produced loads of food, so nobody would've survived without them. So yeah,
    that's why every rank had a part in it.
- from: "3002"
  kind: bullets
  text: |
    - Pharaohs, regarded as living deities, ruled without limit, had duties that included defense,
      and were entombed inside massive pyramids.
    - Viziers, the nobility and the clergy came next.
    - The vizier was literate, an uncommon skill then, and gathered grain as tax to guard against
      food shortages.
    - Aristocrats occupied official positions and gained from tribute, while the clergy kept the
      deities content.
    - Troops went into battle and oversaw laborers.
    - Doctors and artisans formed the middle tier, with traders selling their wares.
    - Farmers, in the lowest tier, grew crops, kept livestock, maintained waterways, cut stone and
      erected monuments for royalty.
    - Three-fifths of their annual crop went in tax.
    - Enslaved war captives, also lowest, were compelled to toil on construction for the ruler.
- from: "6830"
  kind: bullets
  text: |
    - Society in old Egypt took a pyramid's form.
    - Deities were thought to govern the cosmos and had to be appeased.
    - Rulers, seen as divinities in the flesh, carried numerous duties.
    - Aristocrats filled official positions, and the clergy's task was satisfying the deities.
    - Troops went to battle when needed and oversaw the lower ranks during extended peacetime.
    - Artisans produced and marketed wares, which traders and shop owners retailed.
    - Those who farmed were vital: they grew food, cut stone and bore the bulk of the tax burden.
    - Lowest of all were enslaved captives, made to labor without rest.
- from: "186"
  kind: fluent
  text: |
    Every tier of Egyptian society contributed to keeping it running. The pharaoh, revered as
    divine, stood at the summit and directed construction, commerce and manufacturing. He was
    assisted by viziers, whose role resembled that of today's revenue officials, and by scribes, who
    shared their rank and were prized for their literacy. The nobility and clergy came next. Keeping
    the deities content was a crucial priestly duty, since Egyptians credited every achievement to
    fortune and divine favor. Troops defended the population in war and also spent some of their
    time overseeing rural and enslaved laborers. Artisans produced ornaments, ceramics, papyrus
    goods and implements, without which neither commerce nor technical progress would have been
    possible. Whatever their rank, all had a meaningful share in Egypt's prosperity.
- from: "1527"
  kind: fluent
  text: |
    Egypt's hierarchy was crowned by its deities, who were thought to have made the cosmos and to
    govern it. Immediately beneath them stood the pharaohs, at times regarded as divine themselves,
    whose role was to safeguard the population. The vizier, responsible for gathering revenue,
    occupied the following tier. Then came the aristocracy, who served in the administration, and
    the clergy, who ensured divine contentment. Lower still were the troops, who essentially acted
    as the ruler's guards and waged campaigns against foreign powers. The base consisted of enslaved
    people, who labored in construction, and cultivators, who naturally supplied grain and other
    provisions.
- from: "5491"
  kind: reordered
  text: |
    Egypt rested on the labor of its lowest ranks. Cultivators grew crops, kept livestock,
    maintained the waterways, cut stone and erected monuments for royalty, and they handed over
    grain as tax to fill the king's storehouses. War captives were enslaved and put to construction
    or whatever else the ruler and aristocracy demanded. Above them, traders earned a living selling
    provisions and other wares.

    Higher still came the clergy, who kept the deities content, and the nobility, who alone could
    hold office. A leading official, the vizier, was chosen by the king and served as a scribe
    maintaining state documents. The pharaoh, whose foremost duty was defense, commanded his people
    because they considered him a living divinity, and only the gods themselves outranked him. Thus
    each group took part in governing through its own role and standing.
- from: "3278"
  kind: reordered
  text: |
    Modern societies still treat people unequally, but they are fairer than Egypt's many-layered
    system was. There, farmers labored only to surrender three-fifths of their crop, and they shared
    the lowest rung with the enslaved, who were badly abused and toiled at the whim of the elite.
    Traders, store owners, potters, jewelers and other artisans formed the middle tier, supplying
    things either necessary or decorative.

    At the summit were the deities, who received worship, and the kings, regarded as their
    embodiment. Both held immense might, and guarding them came before all else. That duty fell to
    the army, which ranked beneath them alongside viziers, scribes, aristocrats and clergy, and
    which in peacetime oversaw the laborers erecting palaces and pyramids.
- from: "2520"
  kind: paragraph
  text: |
    I'm figuring the pharaoh sat at the peak, since the reading puts influential aristocrats and
    clergy just one step beneath him. So those two groups come second, and their job was keeping the
    deities happy. The army is one rung up from the base. And the base itself? That's enslaved
    people and the ones who farmed, which I know because the passage flat out lists them as
    society's lowest level.
- from: "859"
  kind: paragraph
  text: |
    Highest in rank were the pharaohs, who governed the country. As the opening paragraph explains,
    the people held that deities directed the cosmos, and they regarded their kings as divinities
    made flesh. Influential aristocrats and clergy followed. The latter had to keep the deities
    satisfied, while the former grew rich on offerings made to the ruler and alone were eligible for
    public office. Doctors and artisans formed the middle tier, producing and marketing ornaments,
    ceramics and many other wares.
- from: "343"
  kind: paragraph
  text: |
    The fourth paragraph explains that the king named a top official, the vizier, to oversee affairs
    and see that revenue came in. His contribution, therefore, was to gather payments and pass them
    to the ruler. Clergy played a part as well by receiving offerings for the deity. The sixth
    paragraph gives them the duty of satisfying the divine, which suggests that misfortune might
    strike should they fail.
- from: "1650"
  kind: paragraph
  text: |
    One way Egypt's classes supported the state was through what growers owed their ruler. The
    passage notes that up to three-fifths of each year's crop might be taken, so their role was to
    supply the grain that nourished the population. Troops, for their part, went into battle or put
    down revolts at home, and in extended peacetime they oversaw rural and enslaved laborers.
