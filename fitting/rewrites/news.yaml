# Model-written rewrites; `from` is the id of the source row.
- from: "58ed2376-35a0-453a-a08e-5cd87e3bdea5-hpo"
  kind: chatty
  text: |
    So on Wednesday Jan Brewer, Arizona's Republican governor, said she's killing the bill that
    would've let companies turn away whoever they liked in the name of religious freedom, which
    basically meant a free pass to snub gay couples. Her reasoning? It could cause more trouble than
    it fixes. She said Senate Bill 1062 isn't about any real, current threat to faith in the state,
    and nobody's shown her a single business owner whose religious rights got trampled.

    Lawmakers only approved the thing a week ago, and since then it's been getting hammered by
    campaigners, politicians and companies, at home and all over the country. Even John McCain and
    Jeff Flake, Arizona's own GOP senators, told her to nix it, and big names like Apple, American
    Airlines and Marriott sent letters. Phoenix-area firms were extra nervous, since Glendale is
    hosting the 2015 Super Bowl. The host committee weighed in Monday, saying its partners had made
    it really obvious the law would badly hurt the state's growth, so it was a no from them. And
    it's not just Arizona, by the way. Kansas, Maine, Tennessee and South Dakota have seen the same
    kind of bills.
- from: "11c9f251-35c8-4452-b052-df9be61464c6-hpo"
  kind: bullets
  text: |
    - Per the New York Times, Mary Cheney used Facebook on Friday to attack the stance against gay
      marriage taken by her older sister Liz, a Republican running for Senate in Wyoming. Their
      father is ex-Vice President Dick Cheney.
    - Mary, an out lesbian, wed Heather Poe in the nation's capital a year ago.
    - She wrote that although she loves Liz, her sister has marriage completely wrong.
    - Liberty applies to all, she added, so every family deserves equal rights and safeguards,
      whatever its shape or origin.
    - Liz had declared that same day that she firmly opposes abortion and doesn't back gay marriage,
      which she thinks each state's voters should settle, rather than courts or lawmakers.
    - She is taking on Senator Mike Enzi for the GOP nomination next year, and once criticized the
      armed forces' old "don't ask, don't tell" rule.
    - The Hill says she wanted to set the record straight after a purported Wyoming survey painted
      her as pro-abortion and a keen champion of same-sex unions.
    - She also differs from her dad, who in 2009 cited his family's long experience of having a gay
      daughter and said anyone should be able to form whatever union they choose.
- from: "472158a1-4e39-4214-8397-904e66f2b4c5-fox"
  kind: fluent
  text: |
    Addressing the Democratic convention on Wednesday, Michael Bloomberg gave Hillary Clinton his
    official backing, describing it as essential that the electorate choose the onetime secretary of
    state rather than Republican candidate Donald Trump. The stakes were too high to stay on the
    sidelines, said the ex-mayor of New York, who began as a Democrat, was elected on the Republican
    ticket in 2001 and turned independent in 2007. He acknowledged occasional differences with
    Clinton but argued that the national interest required setting them to one side.

    Worth roughly $48 billion, Bloomberg repeatedly attacked Trump, branding him a "bomb-thrower"
    and a "dangerous demagogue." Comparing their careers, he noted that his own company had been
    founded without a million dollars of parental money. He accused Trump of leaving a trail of
    insolvencies, litigation by the thousand, furious investors, short-changed contractors and
    clients who believe they were swindled. He expressed horror at the prospect of the country being
    managed like Trump's firms, and quipped that the candidate's greatest wealth lay in hypocrisy.

    Bloomberg had weighed an independent bid this year but decided against it, fearing that he would
    draw support from Clinton and unwittingly hand Trump victory. As mayor he was on friendly terms
    with her, since as the state's senator she took part in reconstruction after September 11. He
    also got along with Trump, an acquaintance from Manhattan high society and property matters.
    However, Trump's harsh immigration stance drove away Bloomberg, a frequent advocate of welcoming
    newcomers to sustain growth, who dismissed the nominee's economic programme as a fraud and a
    looming catastrophe. There was no immediate reply from Trump.
- from: "ad409798-ee94-4436-92c5-92669193be14-hpo"
  kind: reordered
  text: |
    Several technology firms have lately expelled Infowars and its conspiracy-peddling owner, Alex
    Jones. Although he named nobody, President Donald Trump lashed out at the industry in tweets
    early on Saturday. He called censorship highly perilous and unenforceable, then launched into
    his customary attack on MSNBC and CNN as "fake news," conceding that he tunes in occasionally,
    albeit sceptically.

    His remedy, such as it is, takes in both camps: allow everyone to take part, worthy or not, and
    leave the public to sort things out. The silencing of so many speakers, whatever their merits,
    is intolerable, he wrote. At the heart of his complaint was the charge that the big platforms
    are thoroughly biased against Republicans and conservatives, shutting down right-wing views
    while leaving everybody else untouched.
- from: "84678e18-0b79-4570-9c9f-cb1cf88d968e-hpo"
  kind: chatty
  text: |
    Looks like Lois Lerner won't be talking. The LA Times says the woman who runs the IRS's
    tax-exempt groups unit is going to take the Fifth when she goes in front of the House oversight
    panel Wednesday. Her attorney, William Taylor III, broke the news in a letter to Darrell Issa,
    the California Republican who chairs it. The gist: she's done nothing illegal and hasn't misled
    anybody, but the way things stand, it's her only option. And since she won't answer anyway,
    Taylor wants her let off the hook, because dragging her in would just humiliate her and make her
    life harder.

    This would've been the first time she'd shown her face, let alone been sworn in, since May 10,
    when she said sorry at an American Bar Association event for the agency singling out
    conservative outfits. Fun fact: the IRS staged that apology, right down to planting the
    question. Issa's subpoenaed her to make sure she turns up.

    She's pretty central to this whole mess. Her department handles nonprofits, and that covers the
    Cincinnati branch that dreamed up the dodgy screening rules, where any group with "patriot" or
    "tea party" in its name got extra scrutiny when it applied for tax exemption. Treasury's tax
    watchdog says she had to fix those rules two separate times, after she and other bosses noticed
    the politically loaded wording. Meanwhile the Justice Department's started looking into whether
    anyone there broke the law.
- from: "d4a4bc34-e48b-4485-86b2-f1daf4d464dd-hpo"
  kind: bullets
  text: |
    - Whatever Republican contender Donald Trump says, Mexico won't be financing a border wall,
      according to its ex-president Vicente Fox, who objects as someone who pays taxes.
    - Speaking to Jorge Ramos of Fusion for a Thursday broadcast, Fox refused with an expletive and
      said Trump is rich enough to foot the bill himself.
    - Trump, who leads his party's race and has labelled migrants from Mexico rapists and criminals,
      vows that as president he'd force the country to fund a barrier against illegal entry. He puts
      the cost near $8 billion.
    - Fox doubts Trump can win, arguing that democracies don't elect lunatics ignorant of world
      affairs.
    - Told that Trump probably carried the Latino vote in Nevada on Tuesday (a figure to treat
      cautiously), Fox wondered who these voters were and said they had fallen for a false prophet.
    - Felipe Calderon, Mexico's leader in 2006-2012, rejected the plan too this month, saying
      Mexicans wouldn't give a penny for so foolish and pointless a wall.
    - Calderon added that it is madness to think sealing America off from commerce or migrants will
      make it prosperous.
- from: "33521e65-12da-4521-b132-7b606243b0e4-hpo"
  kind: fluent
  text: |
    Federal prosecutors in New York's Eastern District are poised to indict Republican congressman
    Michael Grimm, his attorney announced on Friday, in a development first revealed by Politico.
    The attorney, William McGinley, stated that prosecutors had made known their plan to bring a
    criminal case. He described the move as regrettable though predictable, alleging that the
    authorities had all along been waging a political feud rather than impartially seeking the
    facts, and said his client denies doing anything wrong. McGinley predicted that Grimm would
    ultimately be cleared and would meanwhile go on working for voters with the commitment and
    resolve he had shown as a legislator, a Marine in combat and an honored FBI agent.

    According to a source quoted by the New York Times, the counts will cover wire and mail fraud
    and relate to an Upper East Side health food eatery that Grimm ran following his 2006 departure
    from the FBI. A Justice Department inquiry opened two years ago over claims of inaccurate
    financial filings and illicit contributions in his initial run for the House. In January he
    attracted further attention by menacing a journalist with violence at the Capitol.

    Now serving his second term, Grimm holds the 11th District seat, covering Staten Island and a
    section of Brooklyn. He will probably surrender when the charges are made public, said the
    Washington Post, which later added that a Brooklyn grand jury had already handed up a sealed
    indictment, due to be opened within days.
- from: "11c9f251-35c8-4452-b052-df9be61464c6-fox"
  kind: reordered
  text: |
    Dick Cheney, the former vice president, openly backs gay marriage, though he is said to share
    his daughter Elizabeth's view that each state should settle the question. Now the issue has set
    his two daughters against each other. Elizabeth, known as Liz, announced in July that she would
    contest the 2014 GOP primary in Wyoming against sitting senator Mike Enzi. On Friday, according
    to the New York Times, she set out her opinion for the first time: she does not favor same-sex
    marriage, and thinks it is a question for each state's electorate instead of courts or
    lawmakers.

    Her younger sister Mary, a lesbian who wed Heather Poe in 2012, hit back hard on Facebook. Such
    matters should not be put to a vote, she wrote, urging sympathetic readers to like the message
    and pass it on. Liberty belongs to all, she argued, so every family, whatever its appearance or
    origins, deserves identical rights and safeguards. Much as she loves Liz, she said, her sister
    is utterly mistaken about marriage.
- from: "1e41e98b-9ac1-441d-b2c2-19d8f730c74a-hpo"
  kind: chatty
  text: |
    Well, the government's opening back up, at least for three weeks. Trump said Friday he's okay
    with a stopgap so everyone can keep haggling over border security without the partial shutdown
    wrecking things. He'll sign something that keeps the lights on until Feb. 15, and he says
    federal staff will see their missed wages pronto. Both chambers voted it through right after.

    This is day 35 of the longest shutdown America's ever had, and let's be real, Trump folded. The
    whole standoff was about him wanting $5.7 billion for that Mexico wall he keeps promising, which
    Democrats flat-out won't accept. If he still doesn't have the cash when time's up, he says he'll
    either close everything down again or declare a national emergency, which would mean raiding
    disaster relief money.

    His image has taken a beating with both parties, what with huge airport holdups and unpaid
    workers who could lose their houses or fall behind on loans and other big bills. Just the day
    before, senators shot down his offer to trade wall money for short-term protections for certain
    immigrants without papers.

    Nancy Pelosi was sitting down with Hill journalists when word got out, and the Speaker wouldn't
    say if it was a done deal, just that things were heading that way and she was optimistic. Over
    in the Senate, Democratic leader Chuck Schumer got up soon afterward to give his colleagues a
    pat on the back, saying the way out was to treat paying for the government and fighting about
    the border as two different things.
- from: "74708dbf-5dfc-4c66-8419-d7dbc00e4a06-fox"
  kind: bullets
  text: |
    - Michael Steele, head of the Republican National Committee, is likely to tell members on Monday
      night if he'll seek the post again.
    - Several senior party sources predicted to Fox News that he will bow out.
    - Still, he's been hard to read lately, and some associates say he'd like to stay on but can't
      round up the votes.
    - The network verified that he emailed the committee late Saturday inviting them to a closed
      phone meeting on Monday.
    - Calls for him to quit have grown throughout the year, even though November's midterms brought
      the GOP 63 more House seats, a smaller Senate deficit and 19 additional state chambers.
    - Detractors point to his frequent blunders and weak fundraising.
    - Declared or possible rivals include Reince Priebus (Wisconsin party chief), Ann Wagner (ex-RNC
      co-chair), party veteran Maria Cino, Saul Anuzis (once Michigan's chair) and Gentry Collins
      (previously the committee's political director).
    - The hard-fought race concludes next month, when a leader is chosen for the 2012 campaign.
- from: "550b80db-bdd5-442b-8f70-c8e9f3203a13-fox"
  kind: fluent
  text: |
    Although Michele Bachmann has avoided a quarrel with Newsweek about its cover, which pairs an
    unbecoming picture of the Minnesota congresswoman and White House hopeful with the title "The
    Queen of Rage," others say the publication went too far. Terry O'Neill, who heads the National
    Organization for Women, condemned the new issue as sexist, applying a straightforward standard
    credited to founder Gloria Steinem: whether a male politician would be treated likewise.

    No man has ever been dubbed rage's king, O'Neill told The Daily Caller, in remarks her
    organization verified for Fox on Tuesday. She stressed that a major magazine, rather than some
    blog, was portraying a credible female candidate for the presidency as unhinged. Such a label
    belongs to professional wrestlers or the deranged, she said, and even Howard Dean was spared it
    after his notorious yell.

    Newsweek stands by the image, a very tight shot of Bachmann's pale blue eyes gazing above the
    lens against a navy backdrop, and maintains that a number of frames looked alike. It has
    published further pictures online, many showing her to advantage. Questioned on Monday in Iowa,
    where she is canvassing before a Thursday debate hosted by Fox News and the Washington Examiner
    and the Ames Straw Poll on Saturday, Bachmann said the cover was new to her and, on hearing the
    title, remarked that she would need to see it. O'Neill explained that her organization, despite
    opposing Bachmann on nearly everything, was shielding her from misogyny chiefly because it hopes
    to encourage female candidates.
- from: "2153fb3e-6b09-410c-bfea-d095c49a54ba-hpo"
  kind: reordered
  text: |
    Speaking in Jakarta a year ago, Barack Obama mistakenly gave the national motto as "E pluribus
    unum," meaning one out of many. Within weeks the Congressional Prayer Caucus, including
    Minnesota's Michele Bachmann, now seeking the Republican nomination, wrote to scold him for
    supposedly mentioning "God" and the "Creator" too seldom, particularly overseas. Virginia
    Republican Randy Forbes cited that slip, together with the same error carved in stone at the
    Capitol Visitor Center, as proof that the president and others required a reminder. His measure,
    which restates that the motto is "In God We Trust" and promotes displaying it in state schools
    and official buildings, cleared the House by 396 to 9 on Wednesday.

    That day Obama ridiculed it. Standing under Washington's Key Bridge, he singled out Speaker John
    Boehner of Ohio, asking why the chamber had been occupied with the motto and a baseball souvenir
    coin, neither of which creates employment. He too has faith, he said, but God expects people to
    help themselves by getting the jobless working again. Legislators have ample time to vote on
    parts of the American Jobs Act, he told the crowd, and he pressed them to advance its transport
    spending.
