<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>AboutPanel</name>
    <message>
        <source>About Trix</source>
        <translation>عن تركس</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>الإصدار {version}</translation>
    </message>
    <message>
        <source>The card faces are Adrian Kennard&apos;s, and the typeface is IBM Plex Sans Arabic. Trix includes the following, each under its own licence.</source>
        <translation>وجوه الورق من رسم Adrian Kennard، والخط هو IBM Plex Sans Arabic. يتضمن تركس ما يلي، ولكلٍّ رخصته.</translation>
    </message>
    <message>
        <source>Read the licence</source>
        <translation>نص الرخصة</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Trix</source>
        <translation>تركس</translation>
    </message>
    <message>
        <source>The card game of the Levant</source>
        <translation>لعبة الورق في بلاد الشام</translation>
    </message>
</context>
<context>
    <name>ChatBox</name>
    <message>
        <source>Chat</source>
        <translation>الدردشة</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>اكتب شيئًا</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Unmute chat</source>
        <translation>إلغاء الكتم</translation>
    </message>
    <message>
        <source>Mute chat</source>
        <translation>كتم الدردشة</translation>
    </message>
    <message>
        <source>Chat is muted</source>
        <translation>الدردشة مكتومة</translation>
    </message>
</context>
<context>
    <name>ConnectionPanel</name>
    <message>
        <source>The host has gone</source>
        <translation>غادر المضيف</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>جارٍ إعادة الاتصال…</translation>
    </message>
    <message>
        <source>If the host comes back, you return to your seat by yourself. Or one of you can host the rest of the game, from the last finished deal.</source>
        <translation>إذا عاد المضيف عدت إلى مقعدك تلقائيًا. أو يستضيف أحدكم بقية اللعبة من آخر جولة مكتملة.</translation>
    </message>
    <message>
        <source>The table is closed. If it opens again, you return to it by yourself.</source>
        <translation>أُغلقت الطاولة. إذا فُتحت ثانيةً عدت إليها تلقائيًا.</translation>
    </message>
    <message>
        <source>The link to the host is lost. A bot holds your seat until it is back.</source>
        <translation>انقطع الاتصال بالمضيف. يلعب الكمبيوتر عنك حتى يعود الاتصال.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Abandon game</source>
        <translation>الانسحاب من اللعبة</translation>
    </message>
    <message>
        <source>Host the rest</source>
        <translation>أكمل اللعبة على جهازي</translation>
    </message>
</context>
<context>
    <name>DealResultPanel</name>
    <message>
        <source>{contract}: the result</source>
        <translation>نتيجة جولة {contract}</translation>
    </message>
    <message>
        <source>Hand as dealt</source>
        <translation>الورق كما وُزّع</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>This deal</source>
        <translation>هذه الجولة</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>الترتيب النهائي</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>بانتظار {names}</translation>
    </message>
    <message numerus="yes">
        <source>The game goes on in %Ln second(s)</source>
        <translation>
            <numerusform>تُستأنف اللعبة الآن</numerusform>
            <numerusform>تُستأنف اللعبة بعد ثانية</numerusform>
            <numerusform>تُستأنف اللعبة بعد ثانيتين</numerusform>
            <numerusform>تُستأنف اللعبة بعد %Ln ثوانٍ</numerusform>
            <numerusform>تُستأنف اللعبة بعد %Ln ثانية</numerusform>
            <numerusform>تُستأنف اللعبة بعد %Ln ثانية</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpPanel</name>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>The basics</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>القياسية</translation>
    </message>
    <message>
        <source>Kingdoms</source>
        <translation>الممالك</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>الفوز</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>نصائح</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Clubs are led</source>
        <translation>البداية بالسباتي</translation>
    </message>
    <message>
        <source>The highest club takes it</source>
        <translation>أعلى سباتي يأخذ الأكلة</translation>
    </message>
    <message>
        <source>No clubs left: any card</source>
        <translation>لا سباتي معه: أي ورقة</translation>
    </message>
    <message>
        <source>Follows suit</source>
        <translation>من النوع نفسه</translation>
    </message>
    <message>
        <source>Four players are dealt thirteen cards each. The two is low, the ace is high, and there are no trumps. The dealer leads, and the turn passes to the right.</source>
        <translation>يأخذ كل لاعب من الأربعة ثلاث عشرة ورقة. ورقة الاثنين أصغر الأوراق والآس أكبرها، ولا طرنيب في اللعبة. يبدأ الموزّع، ثم ينتقل الدور إلى اليمين.</translation>
    </message>
    <message>
        <source>You must follow the suit that was led. If you have none of it, play any card. The highest card of the led suit takes the trick, and that player leads next.</source>
        <translation>عليك أن تلعب من نوع الورقة الأولى، فإن لم يكن معك منه فالعب ما تشاء. صاحب أعلى ورقة من ذلك النوع يأخذ الأكلة، ويبدأ الأكلة التالية.</translation>
    </message>
    <message>
        <source>Click a card, or drag it onto the table. The ring around your avatar is your clock: if it runs out, a sensible card is played for you.</source>
        <translation>انقر على الورقة أو اسحبها إلى الطاولة. الحلقة حول صورتك هي وقتك: إذا انتهى لُعبت عنك ورقة مناسبة.</translation>
    </message>
    <message>
        <source>Whoever takes the Sheikh pays. Nobody may lead a heart while holding another suit.</source>
        <translation>من يأكل الشيخ يدفع ثمنه. ولا يجوز أن تبدأ الأكلة بالكبة ومعك نوع آخر.</translation>
    </message>
    <message>
        <source>Each queen costs its taker, whatever suit was led.</source>
        <translation>كل بنت تُحسب على من يأكلها، أيًّا كان نوع الأكلة.</translation>
    </message>
    <message>
        <source>All thirteen diamonds cost, the small ones as much as the ace.</source>
        <translation>أوراق الديناري الثلاث عشرة كلها تُحسب عليك، صغيرها مثل الآس.</translation>
    </message>
    <message>
        <source>Players are ranked by their tricks. A tie goes to the higher face value of the cards taken, and players who are still tied share their bonuses.</source>
        <translation>يُرتَّب اللاعبون بعدد أكلاتهم. عند التعادل يتقدّم من كانت قيمة أوراقه أعلى، فإن بقي التعادل تقاسموا المكافآت.</translation>
    </message>
    <message>
        <source>Trex</source>
        <translation>تركس الأكلات</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>الكلاسيكية</translation>
    </message>
    <message>
        <source>Every trick costs, whatever is in it.</source>
        <translation>كل أكلة تُحسب عليك، مهما كان فيها.</translation>
    </message>
    <message>
        <source>There are no tricks. A jack opens its suit&apos;s row, which grows up to the ace and down to the two. You must lay a card if you can. Hold back the cards that others are waiting for.</source>
        <translation>لا أكلات هنا. يفتح الشب صفّ نوعه، ثم يمتد الصف صعودًا إلى الآس ونزولًا إلى الاثنين. عليك أن تنزّل ورقة إن استطعت. احبس الأوراق التي ينتظرها غيرك.</translation>
    </message>
    <message>
        <source>Complex and Complex CC</source>
        <translation>كومبلكس وكومبلكس CC</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>التدبيل</translation>
    </message>
    <message>
        <source>Before the first lead you may show the Sheikh or any queen. Its taker pays twice, and you gain its value. Take it yourself, and the gain goes to whoever led. Double when you have enough small cards of its suit to guard it.</source>
        <translation>قبل أول ورقة يمكنك أن تكشف الشيخ أو أي بنت. من يأكلها يدفع الضعف، وتربح أنت قيمتها. وإن أكلتها أنت ذهب الربح إلى من بدأ الأكلة. دبّل عندما يكون معك من صغار نوعها ما يحميها.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>شراكة</translation>
    </message>
    <message>
        <source>Say you take a queen ({queen}) and two diamonds ({diamonds}), and come first in Trex ({bonus}). Your points are {points}, so your penalty total is {total}.</source>
        <translation>لنفترض أنك أكلت بنتًا ({queen}) وورقتي ديناري ({diamonds})، وجئت الأول في التركس ({bonus}). نقاطك {points}، فمجموع غراماتك {total}.</translation>
    </message>
    <message>
        <source>The lowest penalty total wins</source>
        <translation>يفوز صاحب أقل مجموع غرامات</translation>
    </message>
    <message>
        <source>In Standard, your penalty total is your penalties less your bonuses. Equal totals share a place.</source>
        <translation>في اللعبة القياسية، مجموع غراماتك هو ما عليك من غرامات مطروحًا منه ما لك من مكافآت. والمتعادلون يتشاركون المركز.</translation>
    </message>
    <message>
        <source>Among the house rules you can have the lowest points win instead. Then every aim is turned around.</source>
        <translation>يمكنك من قوانين البيت أن تجعل الفوز لصاحب أقل النقاط، وعندها ينقلب هدف كل جولة.</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>مثال</translation>
    </message>
    <message>
        <source>Whoever is dealt the seven of hearts owns the first kingdom. He looks at each new hand, names a contract that he has not used, and plays first: King of Hearts, Queens, Diamonds, Ltoosh or Trix. Then the next player owns a kingdom. A deal ends once its last penalty card is taken. The highest total wins.</source>
        <translation>من تأتيه سبعة الكبة يكون صاحب المملكة الأولى. ينظر في ورقه كل جولة، ويختار طلبًا لم يلعبه بعد، ثم يبدأ: شيخ الكبة أو البنات أو الديناري أو اللطوش أو تركس. ثم تنتقل المملكة إلى اللاعب التالي. تنتهي الجولة متى أُكلت آخر ورقة عليها غرامة. ويفوز صاحب أعلى مجموع.</translation>
    </message>
    <message>
        <source>The Complex contract has the king, the queens, the diamonds and the tricks all at once, and hearts may be led. A Complex kingdom is that and Trix. In CC it is that twice.</source>
        <translation>يجمع طلب الكومبلكس الشيخ والبنات والديناري واللطوش معًا، ويجوز فيه البدء بالكبة. مملكة الكومبلكس هي هذا الطلب وتركس، وفي CC يُلعب هذا الطلب مرتين.</translation>
    </message>
    <message>
        <source>You and the player opposite pool your points, so never drop a penalty on his trick. A double&apos;s gain always goes to the side that did not take the card. In Trix the twos are shown after the first round, unless one side has all four. Each winner collects the stake from a loser.</source>
        <translation>تُجمع نقاطك مع نقاط اللاعب المقابل، فلا ترمِ غرامة على أكلته. ربح التدبيل دائمًا للفريق الذي لم يأكل الورقة. وفي تركس تُكشف الاثنينات بعد الدورة الأولى، إلا إذا كانت الأربعة مع فريق واحد. يربح كل فائز الرهان من أحد الخاسرَين.</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>الرهان</translation>
    </message>
    <message>
        <source>First place collects twice the stake in play chips, and last place pays twice the stake. Tied players share. Abandoning a game counts as last place.</source>
        <translation>يربح الأول ضعف الرهان من فيش اللعب، ويدفع الأخير ضعفه، ويتقاسم المتعادلون. والانسحاب من اللعبة يُحسب مركزًا أخيرًا.</translation>
    </message>
    <message>
        <source>A house rule</source>
        <translation>من قوانين البيت</translation>
    </message>
    <message>
        <source>Duck as high as you can</source>
        <translation>اهرب بأعلى ورقة ممكنة</translation>
    </message>
    <message>
        <source>Play your highest card that still loses. Your low cards will save you later.</source>
        <translation>العب أعلى ورقة لا تأخذ الأكلة، واحتفظ بأوراقك الصغيرة لتنقذك لاحقًا.</translation>
    </message>
    <message>
        <source>Empty a suit</source>
        <translation>اقطع نوعًا</translation>
    </message>
    <message>
        <source>Play off a short suit early. When it is led again, you can throw the Sheikh, a queen or a high diamond on someone else&apos;s trick.</source>
        <translation>تخلّص مبكرًا من النوع الذي معك منه القليل. فإذا لُعب ثانيةً رميت الشيخ أو بنتًا أو ديناريًا كبيرًا على أكلة غيرك.</translation>
    </message>
    <message>
        <source>Shed high cards while it is safe</source>
        <translation>تخلّص من الكبار وقت الأمان</translation>
    </message>
    <message>
        <source>If you play last to a trick with no penalty in it, take it with your highest card. Never lead a suit that you have seen someone run out of, unless you are sure to lose the trick.</source>
        <translation>إذا كنت آخر من يلعب ولا غرامة في الأكلة فخذها بأعلى ورقة معك. ولا تبدأ بنوع رأيت لاعبًا قطعه، إلا إذا ضمنت ألّا تأخذ الأكلة.</translation>
    </message>
    <message>
        <source>In Trex, long suits win</source>
        <translation>في التركس يربح النوع الطويل</translation>
    </message>
    <message>
        <source>Count the cards. Once the others have none of your long suit, even its smallest card takes a trick, so keep an ace to win the lead back.</source>
        <translation>عُدَّ الورق. متى نفد نوعك الطويل من أيدي الآخرين أكلت حتى بأصغر أوراقه، فاحتفظ بآس تستعيد به البداية.</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Name and avatar</source>
        <translation>الاسم والصورة</translation>
    </message>
    <message>
        <source>Get more chips</source>
        <translation>احصل على فيش</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>ألعاب لم تكتمل</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>استضافة لعبة</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>انضمام إلى لعبة</translation>
    </message>
    <message>
        <source>Table options</source>
        <translation>خيارات الطاولة</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
</context>
<context>
    <name>HostPanel</name>
    <message>
        <source>Host a game</source>
        <translation>استضافة لعبة</translation>
    </message>
    <message>
        <source>Table name</source>
        <translation>اسم الطاولة</translation>
    </message>
    <message>
        <source>Your name, if left empty</source>
        <translation>باسمك إن تركته فارغًا</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>افتح الطاولة</translation>
    </message>
    <message>
        <source>{name}&apos;s table</source>
        <translation>طاولة {name}</translation>
    </message>
</context>
<context>
    <name>JoinPanel</name>
    <message>
        <source>Join a game</source>
        <translation>انضمام إلى لعبة</translation>
    </message>
    <message>
        <source>Or its address</source>
        <translation>أو عنوانها</translation>
    </message>
    <message>
        <source>As the host&apos;s screen shows it</source>
        <translation>كما يظهر على شاشة المضيف</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Six digits</source>
        <translation>ستة أرقام</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>No table was found. Type the address that the host&apos;s screen shows.</source>
        <translation>لم نجد طاولة. اكتب العنوان الظاهر على شاشة المضيف.</translation>
    </message>
    <message>
        <source>No table found yet. Both computers must be on the same network, and not on guest Wi-Fi. The host&apos;s firewall must allow Trix.</source>
        <translation>لم نجد طاولة بعد. يجب أن يكون الجهازان على الشبكة نفسها، وليس على شبكة الضيوف، وأن يسمح جدار الحماية عند المضيف لتركس بالاتصال.</translation>
    </message>
    <message>
        <source>another version</source>
        <translation>إصدار آخر</translation>
    </message>
</context>
<context>
    <name>LanDirector</name>
    <message>
        <source>You are not at a table</source>
        <translation>لست على طاولة</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>غير ممكن</translation>
    </message>
</context>
<context>
    <name>LastTrickPanel</name>
    <message>
        <source>Last trick</source>
        <translation>آخر أكلة</translation>
    </message>
    <message>
        <source>Led</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Took it</source>
        <translation>له الأكلة</translation>
    </message>
</context>
<context>
    <name>LobbyPanel</name>
    <message>
        <source>Close the table</source>
        <translation>إغلاق الطاولة</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>تابع من دونهم</translation>
    </message>
    <message>
        <source>Accept the stake and sit</source>
        <translation>اقبل الرهان واجلس</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>اجلس</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>مشاهدة فقط</translation>
    </message>
    <message>
        <source>The game goes on when everyone is back. Each player presses Continue, or joins this table, and gets his own seat.</source>
        <translation>تُستأنف اللعبة عندما يعود الجميع. يضغط كل لاعب «تابع اللعب» أو ينضم إلى هذه الطاولة، فيعود إلى مقعده.</translation>
    </message>
    <message>
        <source>Bots take the seats that are empty when you start.</source>
        <translation>يملأ الكمبيوتر المقاعد الفارغة عندما تبدأ.</translation>
    </message>
    <message>
        <source>Not seated, and so will only watch: {names}.</source>
        <translation>لم يجلس بعد، وسيكتفي بالمشاهدة: {names}.</translation>
    </message>
    <message>
        <source>Waiting for the host to start.</source>
        <translation>بانتظار أن يبدأ المضيف.</translation>
    </message>
    <message>
        <source>Code and address</source>
        <translation>الرمز والعنوان</translation>
    </message>
    <message>
        <source>Partners sit opposite: seats {first} play seats {second}.</source>
        <translation>يجلس الشريكان متقابلَين: المقعدان {first} ضد المقعدين {second}.</translation>
    </message>
    <message>
        <source>Swap with the next seat</source>
        <translation>التبديل مع المقعد التالي</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>إخراج من الطاولة</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>المضيف</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>يشاهد</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>كمبيوتر</translation>
    </message>
</context>
<context>
    <name>MenuPanel</name>
    <message>
        <source>Paused</source>
        <translation>اللعبة متوقفة</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>وقت الدور</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Players and code</source>
        <translation>اللاعبون والرمز</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>حفظ وخروج</translation>
    </message>
    <message>
        <source>Abandon game</source>
        <translation>الانسحاب من اللعبة</translation>
    </message>
</context>
<context>
    <name>MessagePanel</name>
    <message>
        <source>File</source>
        <translation>الملف</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Mirror</name>
    <message>
        <source>Card table</source>
        <translation>طاولة اللعب</translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>Table options</source>
        <translation>خيارات الطاولة</translation>
    </message>
    <message>
        <source>No bot ever sees your cards.</source>
        <translation>ولا يرى الكمبيوتر أوراقك أبدًا.</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>الكمبيوتر</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>فردي أم شراكة</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>الرهان</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا رهان</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>إخفاء</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>تغيير…</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>قوانين البيت</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>وقت الدور</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Player {number}</source>
        <translation>اللاعب {number}</translation>
    </message>
</context>
<context>
    <name>ProfilePanel</name>
    <message>
        <source>Name and avatar</source>
        <translation>الاسم والصورة</translation>
    </message>
    <message>
        <source>Avatar</source>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Sharing this computer?</source>
        <translation>هل يشاركك أحد هذا الجهاز؟</translation>
    </message>
    <message>
        <source>Each player keeps a name, a language, chips and games.</source>
        <translation>لكل لاعب اسمه ولغته وألعابه ورصيده من الفيش.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Switch to {name}</source>
        <translation>التبديل إلى {name}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Your kingdom: name a contract</source>
        <translation>مملكتك: اختر الطلب</translation>
    </message>
    <message>
        <source>played</source>
        <translation>لُعب</translation>
    </message>
    <message>
        <source>{contract}: will you double?</source>
        <translation>{contract}: هل تدبّل؟</translation>
    </message>
    <message>
        <source>Choose the cards to double. Whoever takes one pays twice, and you gain its value.</source>
        <translation>اختر الأوراق التي تدبّلها. من يأكل إحداها يدفع الضعف، وتربح أنت قيمتها.</translation>
    </message>
    <message>
        <source>You hold nothing to double. Everyone is asked, so that nobody can tell.</source>
        <translation>ليس معك ما تدبّله. يُسأل الجميع كي لا يعرف أحد ذلك.</translation>
    </message>
    <message numerus="yes">
        <source>Double %Ln card(s)</source>
        <translation>
            <numerusform>بلا تدبيل</numerusform>
            <numerusform>دبّل ورقة واحدة</numerusform>
            <numerusform>دبّل ورقتين</numerusform>
            <numerusform>دبّل %Ln أوراق</numerusform>
            <numerusform>دبّل %Ln ورقة</numerusform>
            <numerusform>دبّل %Ln ورقة</numerusform>
        </translation>
    </message>
    <message>
        <source>No doubles</source>
        <translation>بلا تدبيل</translation>
    </message>
    <message>
        <source>Double the {card}</source>
        <translation>دبّل {card}</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Language and display</source>
        <translation>اللغة والعرض</translation>
    </message>
    <message>
        <source>Table and cards</source>
        <translation>الطاولة والورق</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>كتم الصوت</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>اللعب</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>About Trix</source>
        <translation>عن تركس</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Digits in Arabic</source>
        <translation>الأرقام في العربية</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>المقهى</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>الليل</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>الورد</translation>
    </message>
    <message>
        <source>Pomegranate</source>
        <translation>رمّاني</translation>
    </message>
    <message>
        <source>Lapis</source>
        <translation>لازوردي</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>فيروزي</translation>
    </message>
    <message>
        <source>Ebony</source>
        <translation>أبنوسي</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>لونان</translation>
    </message>
    <message>
        <source>Four colours</source>
        <translation>أربعة ألوان</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>تقليدي</translation>
    </message>
    <message>
        <source>Large index</source>
        <translation>أرقام كبيرة</translation>
    </message>
    <message>
        <source>Low to high</source>
        <translation>من الأصغر إلى الأكبر</translation>
    </message>
    <message>
        <source>High to low</source>
        <translation>من الأكبر إلى الأصغر</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>ظهر الورق</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>ألوان الورق</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>وجه الورق</translation>
    </message>
    <message>
        <source>Hand order</source>
        <translation>ترتيب اليد</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيئة</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>Speed of cards and bots</source>
        <translation>سرعة الورق والكمبيوتر</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>تقليل الحركة</translation>
    </message>
    <message>
        <source>Confirm with a second click</source>
        <translation>التأكيد بنقرة ثانية</translation>
    </message>
    <message>
        <source>Play forced cards at once</source>
        <translation>لعب الورقة الإجبارية فورًا</translation>
    </message>
</context>
<context>
    <name>SheetPanel</name>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>The penalty total is a player&apos;s penalties less his bonuses.</source>
        <translation>مجموع الغرامات هو غرامات اللاعب مطروحًا منها مكافآته.</translation>
    </message>
    <message>
        <source>Choose any score to see its details.</source>
        <translation>اختر أي نتيجة لترى تفاصيلها.</translation>
    </message>
    <message>
        <source>A deal is written here when it ends.</source>
        <translation>تُسجَّل كل جولة هنا عند انتهائها.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Trix</source>
        <translation>تركس</translation>
    </message>
</context>
<context>
    <name>StandingsPanel</name>
    <message>
        <source>You win!</source>
        <translation>مبروك، فزت!</translation>
    </message>
    <message>
        <source>You share first place!</source>
        <translation>تعادلت في المركز الأول!</translation>
    </message>
    <message>
        <source>First place: {names}</source>
        <translation>المركز الأول: {names}</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>الفيش</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>لعبة أخرى</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>اجلس</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>لعبة أخرى</translation>
    </message>
    <message>
        <source>Start without them</source>
        <translation>ابدأ من دونهم</translation>
    </message>
    <message>
        <source>You are in</source>
        <translation>حُجز مقعدك</translation>
    </message>
    <message>
        <source>A rematch is waiting for {names}.</source>
        <translation>اللعبة التالية بانتظار {names}.</translation>
    </message>
    <message>
        <source>You break even.</source>
        <translation>لا ربح ولا خسارة.</translation>
    </message>
    <message>
        <source>You collect {chips}.</source>
        <translation>ربحت {chips}.</translation>
    </message>
    <message>
        <source>You pay {chips}.</source>
        <translation>دفعت {chips}.</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Play the rest</source>
        <translation>العب الباقي</translation>
    </message>
    <message>
        <source>Nothing is left at stake in this deal</source>
        <translation>حُسمت نتيجة هذه الجولة</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Last trick</source>
        <translation>آخر أكلة</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>الدردشة</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
</context>
<context>
    <name>UnfinishedPanel</name>
    <message>
        <source>Unfinished games</source>
        <translation>ألعاب لم تكتمل</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Abandon game</source>
        <translation>الانسحاب من اللعبة</translation>
    </message>
</context>
<context>
    <name>choices</name>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>What should the table call you?</source>
        <translation>بماذا نناديك على الطاولة؟</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>On</source>
        <translation>نعم</translation>
    </message>
</context>
<context>
    <name>contracts</name>
    <message>
        <source>King of Hearts</source>
        <translation>شيخ الكبة</translation>
    </message>
    <message>
        <source>Avoid the king of hearts</source>
        <translation>تجنّب أكل شيخ الكبة</translation>
    </message>
    <message>
        <source>Take the king of hearts</source>
        <translation>احرص على أكل شيخ الكبة</translation>
    </message>
    <message>
        <source>{points} for the king</source>
        <translation>{points} للشيخ</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>البنات</translation>
    </message>
    <message>
        <source>Avoid the queens</source>
        <translation>تجنّب أكل البنات</translation>
    </message>
    <message>
        <source>Ltoosh</source>
        <translation>اللطوش</translation>
    </message>
    <message>
        <source>Avoid taking tricks</source>
        <translation>تجنّب الأكلات</translation>
    </message>
    <message>
        <source>{points} for each trick</source>
        <translation>{points} لكل أكلة</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>كومبلكس</translation>
    </message>
    <message>
        <source>Avoid all four penalties at once</source>
        <translation>تجنّب الغرامات الأربع معًا</translation>
    </message>
    <message>
        <source>King {king}, queen {queen}, diamond {diamond}, trick {trick}</source>
        <translation>الشيخ&#xa0;{king}، البنت&#xa0;{queen}، الديناري&#xa0;{diamond}، الأكلة&#xa0;{trick}</translation>
    </message>
    <message>
        <source>Trix</source>
        <translation>تركس</translation>
    </message>
    <message>
        <source>Be first to lay all your cards</source>
        <translation>كن أول من ينزّل ورقه كله</translation>
    </message>
    <message>
        <source>A contract is being chosen</source>
        <translation>بانتظار اختيار الطلب</translation>
    </message>
    <message>
        <source>Your kingdom</source>
        <translation>مملكتك</translation>
    </message>
    <message>
        <source>{name}&apos;s kingdom</source>
        <translation>مملكة {name}</translation>
    </message>
    <message>
        <source>{kingdom} ({number} of {total})</source>
        <translation>{kingdom} ({number} من {total})</translation>
    </message>
    <message>
        <source>This is its last contract</source>
        <translation>هذا آخر طلب فيها</translation>
    </message>
    <message>
        <source>Left: {contracts}</source>
        <translation>الباقي: {contracts}</translation>
    </message>
    <message>
        <source>Take the queens</source>
        <translation>احرص على أكل البنات</translation>
    </message>
    <message>
        <source>{points} for each queen</source>
        <translation>{points} لكل بنت</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>الديناري</translation>
    </message>
    <message>
        <source>Avoid the diamonds</source>
        <translation>تجنّب أكل الديناري</translation>
    </message>
    <message>
        <source>Take the diamonds</source>
        <translation>احرص على أكل الديناري</translation>
    </message>
    <message>
        <source>{points} for each diamond</source>
        <translation>{points} لكل ورقة ديناري</translation>
    </message>
    <message>
        <source>Trex</source>
        <translation>تركس</translation>
    </message>
    <message>
        <source>Take the most tricks</source>
        <translation>خذ أكبر عدد من الأكلات</translation>
    </message>
    <message>
        <source>Take the fewest tricks</source>
        <translation>خذ أقل عدد من الأكلات</translation>
    </message>
</context>
<context>
    <name>explanation</name>
    <message>
        <source>nothing taken</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>doubled {card}</source>
        <translation>{card} بالتدبيل</translation>
    </message>
    <message numerus="yes">
        <source>%Ln queen(s)</source>
        <translation>
            <numerusform>لا بنات</numerusform>
            <numerusform>بنت واحدة</numerusform>
            <numerusform>بنتان</numerusform>
            <numerusform>%Ln بنات</numerusform>
            <numerusform>%Ln بنتًا</numerusform>
            <numerusform>%Ln بنت</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diamond(s)</source>
        <translation>
            <numerusform>لا ديناري</numerusform>
            <numerusform>ورقة ديناري</numerusform>
            <numerusform>ورقتا ديناري</numerusform>
            <numerusform>%Ln أوراق ديناري</numerusform>
            <numerusform>%Ln ورقة ديناري</numerusform>
            <numerusform>%Ln ورقة ديناري</numerusform>
        </translation>
    </message>
    <message>
        <source>gain on the doubled {card}</source>
        <translation>ربح تدبيل {card}</translation>
    </message>
    <message>
        <source>{tricks} of face value {value}</source>
        <translation>{tricks} بقيمة {value}</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message numerus="yes">
        <source>About %Ln minute(s).</source>
        <translation>
            <numerusform>نحو %Ln دقيقة.</numerusform>
            <numerusform>نحو دقيقة.</numerusform>
            <numerusform>نحو دقيقتين.</numerusform>
            <numerusform>نحو %Ln دقائق.</numerusform>
            <numerusform>نحو %Ln دقيقة.</numerusform>
            <numerusform>نحو %Ln دقيقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>شراكة</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>فردي</translation>
    </message>
    <message>
        <source>Stakes are in play chips only. They are worth no money.</source>
        <translation>الرهان بفيش اللعب فقط، ولا قيمة مالية لها.</translation>
    </message>
    <message>
        <source>Each winner collects {chips}, and each loser pays the same.</source>
        <translation>يربح كل فائز {chips}، ويدفع كل خاسر مثلها.</translation>
    </message>
    <message>
        <source>First place collects {chips}, and last place pays the same.</source>
        <translation>يربح الأول {chips}، ويدفع الأخير مثلها.</translation>
    </message>
    <message>
        <source>The usual house rules</source>
        <translation>قوانين البيت المعتادة</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>القياسية</translation>
    </message>
    <message>
        <source>Four deals in a fixed order.</source>
        <translation>أربع جولات بترتيب ثابت.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>الكلاسيكية</translation>
    </message>
    <message>
        <source>Kingdoms of five contracts.</source>
        <translation>ممالك في كل منها خمسة طلبات.</translation>
    </message>
    <message>
        <source>Complex</source>
        <translation>كومبلكس</translation>
    </message>
    <message>
        <source>All the penalties at once, and Trix.</source>
        <translation>الغرامات كلها معًا، ومعها تركس.</translation>
    </message>
    <message>
        <source>Complex CC</source>
        <translation>كومبلكس CC</translation>
    </message>
    <message>
        <source>Complex twice, and no Trix.</source>
        <translation>كومبلكس مرتين، بلا تركس.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>الفائز</translation>
    </message>
    <message>
        <source>Lowest penalty total</source>
        <translation>أقل مجموع غرامات</translation>
    </message>
    <message>
        <source>Lowest points</source>
        <translation>أقل النقاط</translation>
    </message>
    <message>
        <source>Kingdoms</source>
        <translation>الممالك</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>التدبيل</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>سرّي</translation>
    </message>
    <message>
        <source>Open, in turn</source>
        <translation>مفتوح بالدور</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا تدبيل</translation>
    </message>
    <message>
        <source>Taking your own double</source>
        <translation>إذا أكلت ما دبّلته</translation>
    </message>
    <message>
        <source>Another gains</source>
        <translation>يربح غيرك</translation>
    </message>
    <message>
        <source>Nobody gains</source>
        <translation>لا يربح أحد</translation>
    </message>
    <message>
        <source>Pay it once</source>
        <translation>تدفع مرة واحدة</translation>
    </message>
    <message>
        <source>Leading hearts in King</source>
        <translation>البدء بالكبة في الشيخ</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>ممنوع</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>مسموح</translation>
    </message>
    <message>
        <source>The king, when out of a suit</source>
        <translation>الشيخ عند قطع النوع</translation>
    </message>
    <message>
        <source>May be kept</source>
        <translation>يجوز إبقاؤه</translation>
    </message>
    <message>
        <source>Must be thrown</source>
        <translation>يجب رميه</translation>
    </message>
    <message>
        <source>Twos in Trix</source>
        <translation>الاثنينات في تركس</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>تُكشف</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>لا تُكشف</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Move along your hand</source>
        <translation>التنقل بين أوراقك</translation>
    </message>
    <message>
        <source>Jump to a card that you may play</source>
        <translation>الانتقال إلى ورقة يجوز لعبها</translation>
    </message>
    <message>
        <source>Play the card, or choose it ahead of your turn</source>
        <translation>لعب الورقة، أو اختيارها قبل دورك</translation>
    </message>
    <message>
        <source>Show the scores</source>
        <translation>عرض النتائج</translation>
    </message>
    <message>
        <source>Show the last trick</source>
        <translation>عرض آخر أكلة</translation>
    </message>
    <message>
        <source>Play the rest, once nothing is at stake</source>
        <translation>لعب الباقي بعد أن تُحسم الجولة</translation>
    </message>
    <message>
        <source>Chat, in a network game</source>
        <translation>الدردشة في اللعب عبر الشبكة</translation>
    </message>
    <message>
        <source>Pause, or open the menu</source>
        <translation>الإيقاف المؤقت أو فتح القائمة</translation>
    </message>
    <message>
        <source>Screen reader: read out the trick</source>
        <translation>قارئ الشاشة: قراءة الأكلة</translation>
    </message>
    <message>
        <source>Screen reader: read out the scores</source>
        <translation>قارئ الشاشة: قراءة النتائج</translation>
    </message>
    <message>
        <source>Screen reader: read out your hand</source>
        <translation>قارئ الشاشة: قراءة أوراقك</translation>
    </message>
    <message>
        <source>Screen reader: read out the deal</source>
        <translation>قارئ الشاشة: قراءة هدف الجولة</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Switch between Arabic and English</source>
        <translation>التبديل بين العربية والإنجليزية</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
</context>
<context>
    <name>lan</name>
    <message>
        <source>Hello!</source>
        <translation>مرحبا!</translation>
    </message>
    <message>
        <source>Good luck</source>
        <translation>بالتوفيق</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>لعبة حلوة</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>له يا شيخ!</translation>
    </message>
    <message>
        <source>Hurry up</source>
        <translation>يلّا، العب</translation>
    </message>
    <message>
        <source>One moment</source>
        <translation>لحظة</translation>
    </message>
    <message>
        <source>Thanks</source>
        <translation>يسلمو</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>يعطيكم العافية</translation>
    </message>
    <message>
        <source>That is not an address. Type it as the host&apos;s screen shows it.</source>
        <translation>هذا ليس عنوانًا. اكتبه كما يظهر على شاشة المضيف.</translation>
    </message>
    <message>
        <source>No computer has that name. Try the numbers on the host&apos;s screen instead.</source>
        <translation>لا جهاز بهذا الاسم. جرّب الأرقام الظاهرة على شاشة المضيف.</translation>
    </message>
    <message>
        <source>The host does not answer. Check the address, allow Trix through the host&apos;s firewall, and stay off guest Wi-Fi.</source>
        <translation>المضيف لا يجيب. تحقق من العنوان، واسمح لتركس في جدار الحماية عند المضيف، ولا تستخدم شبكة الضيوف.</translation>
    </message>
    <message>
        <source>That computer refused: no table is open there. Check the number after the colon, and that the host&apos;s lobby is open.</source>
        <translation>رفض ذلك الجهاز الاتصال: لا طاولة مفتوحة عليه. تحقق من الرقم الذي بعد النقطتين، ومن أن المضيف فتح الطاولة.</translation>
    </message>
    <message>
        <source>Wrong code. Ask the host for the six digits on the screen.</source>
        <translation>الرمز غير صحيح. اطلب من المضيف الأرقام الستة الظاهرة على شاشته.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait a minute, and try again.</source>
        <translation>محاولات خاطئة كثيرة. انتظر دقيقة ثم حاول ثانيةً.</translation>
    </message>
    <message>
        <source>The table is full, or its game has begun. You can ask to watch.</source>
        <translation>الطاولة مكتملة أو بدأ اللعب. يمكنك أن تطلب المشاهدة.</translation>
    </message>
    <message>
        <source>That table runs another version of Trix. Update Trix on both computers.</source>
        <translation>تعمل تلك الطاولة بإصدار آخر من تركس. حدّث تركس على الجهازين.</translation>
    </message>
    <message>
        <source>The host has removed you from the table. It costs you no chips.</source>
        <translation>أخرجك المضيف من الطاولة. لن تخسر أي فيشة.</translation>
    </message>
    <message>
        <source>You have taken this seat from another window.</source>
        <translation>جلست في هذا المقعد من نافذة أخرى.</translation>
    </message>
    <message>
        <source>What answered does not behave like a Trix table. Check the address.</source>
        <translation>الجهاز الذي أجاب لا يبدو طاولة تركس. تحقق من العنوان.</translation>
    </message>
    <message>
        <source>Trix cannot open a table on this computer. Check its network and firewall.</source>
        <translation>تعذّر فتح طاولة على هذا الجهاز. تحقق من الشبكة ومن جدار الحماية.</translation>
    </message>
    <message>
        <source>There is no free seat.</source>
        <translation>لا يوجد مقعد فارغ.</translation>
    </message>
    <message>
        <source>The stake has changed. Look at it again.</source>
        <translation>تغيّر الرهان. راجعه مرة أخرى.</translation>
    </message>
    <message>
        <source>You do not have enough chips for this stake.</source>
        <translation>ليس معك فيش تكفي لهذا الرهان.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>هذا للمضيف وحده.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>لا يمكن فعل ذلك الآن.</translation>
    </message>
    <message>
        <source>Wait a moment</source>
        <translation>انتظر قليلًا</translation>
    </message>
</context>
<context>
    <name>narration</name>
    <message>
        <source>pass</source>
        <translation>باس</translation>
    </message>
    <message>
        <source>The trick goes to {name}</source>
        <translation>الأكلة من نصيب {name}</translation>
    </message>
    <message>
        <source>no doubles</source>
        <translation>بلا تدبيل</translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation>التدبيل</translation>
    </message>
    <message>
        <source>The twos are shown</source>
        <translation>كُشفت الاثنينات</translation>
    </message>
    <message>
        <source>Your kingdom: name a contract</source>
        <translation>مملكتك: اختر الطلب</translation>
    </message>
    <message>
        <source>You hold nothing to double</source>
        <translation>ليس معك ما تدبّله</translation>
    </message>
    <message>
        <source>You may double: {cards}</source>
        <translation>يمكنك تدبيل: {cards}</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Time left: {time}</source>
        <translation>الوقت المتبقي: {time}</translation>
    </message>
    <message>
        <source>No card has been led</source>
        <translation>لم تُلعب أي ورقة بعد</translation>
    </message>
    <message>
        <source>Winning so far: {name}</source>
        <translation>الأعلى حتى الآن: {name}</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>لا يجوز لعبها</translation>
    </message>
    <message>
        <source>can be played</source>
        <translation>يجوز لعبها</translation>
    </message>
    <message>
        <source>can be doubled</source>
        <translation>يمكن تدبيلها</translation>
    </message>
    <message>
        <source>shows the {card}</source>
        <translation>يكشف {card}</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>الموزّع</translation>
    </message>
    <message>
        <source>away</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>{suit}: complete</source>
        <translation>{suit}: اكتمل</translation>
    </message>
    <message>
        <source>Next: {cards}</source>
        <translation>التالي: {cards}</translation>
    </message>
    <message>
        <source>points {points}</source>
        <translation>النقاط {points}</translation>
    </message>
</context>
<context>
    <name>notices</name>
    <message>
        <source>Your game cannot be saved</source>
        <translation>تعذّر حفظ لعبتك</translation>
    </message>
    <message>
        <source>The disk is full, or this file cannot be written. You can play on: everything is saved as soon as it can be, as long as Trix stays open.</source>
        <translation>القرص ممتلئ، أو لا يمكن الكتابة في هذا الملف. يمكنك متابعة اللعب: سيُحفظ كل شيء حالما يصبح ذلك ممكنًا، ما دام تركس مفتوحًا.</translation>
    </message>
    <message>
        <source>Saving works again</source>
        <translation>عاد الحفظ إلى العمل</translation>
    </message>
    <message>
        <source>Your games and chips are up to date on the disk.</source>
        <translation>ألعابك وفيشك محفوظة الآن على القرص.</translation>
    </message>
    <message>
        <source>Your games are from a newer Trix</source>
        <translation>ألعابك محفوظة بإصدار أحدث من تركس</translation>
    </message>
    <message>
        <source>They have been left untouched in this file. Update Trix to open them. Until then you can play, but nothing is saved.</source>
        <translation>تُركت كما هي في هذا الملف. حدّث تركس لتفتحها. وحتى ذلك الحين يمكنك اللعب، لكن لن يُحفظ شيء.</translation>
    </message>
    <message>
        <source>Your saved games were damaged</source>
        <translation>تضرّر ملف ألعابك المحفوظة</translation>
    </message>
    <message>
        <source>Trix has started afresh. The damaged file was not deleted: it is kept here.</source>
        <translation>بدأ تركس بملف جديد. لم يُحذف الملف المتضرر، بل حُفظ هنا.</translation>
    </message>
    <message>
        <source>A saved game cannot be continued</source>
        <translation>تعذّرت متابعة لعبة محفوظة</translation>
    </message>
    <message>
        <source>Its record is damaged. It is kept, and costs you no chips.</source>
        <translation>سجلّها متضرر. احتفظنا به، ولن تخسر بسببها أي فيشة.</translation>
    </message>
    <message>
        <source>This game has moved</source>
        <translation>انتقلت هذه اللعبة</translation>
    </message>
    <message>
        <source>It was continued or ended in another Trix window.</source>
        <translation>استُؤنفت أو أُنهيت في نافذة تركس أخرى.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>حدث خطأ غير متوقع</translation>
    </message>
    <message>
        <source>Your game is kept, and you can continue it from the home page. The details are in this file.</source>
        <translation>لعبتك محفوظة، ويمكنك متابعتها من الصفحة الرئيسية. التفاصيل في هذا الملف.</translation>
    </message>
    <message>
        <source>The players cannot be changed</source>
        <translation>تعذّر تعديل اللاعبين</translation>
    </message>
    <message>
        <source>The disk is full, or this folder is in use or cannot be written.</source>
        <translation>القرص ممتلئ، أو هذا المجلد قيد الاستخدام أو لا يمكن الكتابة فيه.</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>هل تريد إزالة {name}؟</translation>
    </message>
    <message>
        <source>This player&apos;s chips and games will no longer be shown.</source>
        <translation>لن تظهر فيش هذا اللاعب وألعابه بعد الآن.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>It has a stake. Abandoning it counts as last place, and you pay {chips}.</source>
        <translation>على هذه اللعبة رهان. يُحسب الانسحاب مركزًا أخيرًا، فتدفع {chips}.</translation>
    </message>
    <message>
        <source>It has no stake, so this costs nothing, but it cannot be undone.</source>
        <translation>لا رهان على هذه اللعبة فلن تخسر شيئًا، لكن لا يمكن التراجع عن الانسحاب.</translation>
    </message>
    <message>
        <source>Abandon your unfinished game?</source>
        <translation>هل تنسحب من لعبتك الحالية؟</translation>
    </message>
    <message>
        <source>Abandon it</source>
        <translation>انسحاب</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>This file cannot be opened</source>
        <translation>تعذّر فتح هذا الملف</translation>
    </message>
    <message>
        <source>It is not a Trix record that can be read. The cause: {cause}</source>
        <translation>ليس سجلّ لعبة تركس يمكن قراءته. السبب: {cause}</translation>
    </message>
    <message>
        <source>no cards have been dealt in it</source>
        <translation>لم يُوزَّع فيه أي ورق</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>المقعد {number}</translation>
    </message>
</context>
<context>
    <name>remarks</name>
    <message>
        <source>The host has paused the game</source>
        <translation>أوقف المضيف اللعبة مؤقتًا</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>اللعبة متوقفة مؤقتًا</translation>
    </message>
    <message>
        <source>Choose it again to play it</source>
        <translation>اخترها مرة ثانية لتلعبها</translation>
    </message>
    <message>
        <source>This card will be played on your turn</source>
        <translation>ستُلعب هذه الورقة في دورك</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>No card of yours fits, so you pass</source>
        <translation>لا ورقة مناسبة معك: باس</translation>
    </message>
    <message>
        <source>Waiting to hear who doubles</source>
        <translation>بانتظار التدبيل</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>أنت تشاهد</translation>
    </message>
    <message>
        <source>Time ran out, so {contract} was named for you</source>
        <translation>انتهى الوقت، فاختير عنك طلب {contract}</translation>
    </message>
    <message>
        <source>Time ran out for {name}, so {contract} was named</source>
        <translation>انتهى وقت {name}، فاختير طلب {contract}</translation>
    </message>
    <message>
        <source>Time ran out, so the {card} was played for you</source>
        <translation>انتهى الوقت، فلُعبت عنك ورقة {card}</translation>
    </message>
    <message>
        <source>Time ran out for {name}, so the {card} was played</source>
        <translation>انتهى وقت {name}، فلُعبت ورقة {card}</translation>
    </message>
</context>
<context>
    <name>sheet</name>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Penalty total</source>
        <translation>مجموع الغرامات</translation>
    </message>
    <message>
        <source>(lowest wins)</source>
        <translation>(الأقل يفوز)</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>(highest wins)</source>
        <translation>(الأعلى يفوز)</translation>
    </message>
    <message>
        <source>Kingdom {number}</source>
        <translation>المملكة {number}</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المركز</translation>
    </message>
</context>
<context>
    <name>signs</name>
    <message>
        <source>New deal</source>
        <translation>جولة جديدة</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>الموزّع</translation>
    </message>
    <message>
        <source>Double!</source>
        <translation>دبّل!</translation>
    </message>
    <message>
        <source>No doubles</source>
        <translation>بلا تدبيل</translation>
    </message>
    <message>
        <source>Away: a bot plays</source>
        <translation>غائب: يلعب الكمبيوتر</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>باس</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>شريكك</translation>
    </message>
</context>
<context>
    <name>words</name>
    <message>
        <source>{number}%</source>
        <translation>{number}٪</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>، </translation>
    </message>
    <message>
        <source>Dallah</source>
        <translation>دلّة</translation>
    </message>
    <message>
        <source>Yasmin</source>
        <translation>ياسمين</translation>
    </message>
    <message>
        <source>Hilal</source>
        <translation>هلال</translation>
    </message>
    <message>
        <source>Rumman</source>
        <translation>رمّان</translation>
    </message>
    <message>
        <source>Arza</source>
        <translation>أرزة</translation>
    </message>
    <message>
        <source>Fanous</source>
        <translation>فانوس</translation>
    </message>
    <message>
        <source>Oud</source>
        <translation>عود</translation>
    </message>
    <message>
        <source>Najma</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>لنا</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>لهم</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>الأول</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>الثاني</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>الثالث</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>الرابع</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trick(s)</source>
        <translation>
            <numerusform>لا أكلات</numerusform>
            <numerusform>أكلة واحدة</numerusform>
            <numerusform>أكلتان</numerusform>
            <numerusform>%Ln أكلات</numerusform>
            <numerusform>%Ln أكلة</numerusform>
            <numerusform>%Ln أكلة</numerusform>
        </translation>
    </message>
    <message>
        <source>zero</source>
        <translation>صفر</translation>
    </message>
    <message>
        <source>out first</source>
        <translation>أنهى أولًا</translation>
    </message>
    <message>
        <source>out second</source>
        <translation>أنهى ثانيًا</translation>
    </message>
    <message>
        <source>out third</source>
        <translation>أنهى ثالثًا</translation>
    </message>
    <message>
        <source>out last</source>
        <translation>أنهى أخيرًا</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>لا أوراق</numerusform>
            <numerusform>ورقة واحدة</numerusform>
            <numerusform>ورقتان</numerusform>
            <numerusform>%Ln أوراق</numerusform>
            <numerusform>%Ln ورقة</numerusform>
            <numerusform>%Ln ورقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>لا فيش</numerusform>
            <numerusform>فيشة واحدة</numerusform>
            <numerusform>فيشتان</numerusform>
            <numerusform>%Ln فيش</numerusform>
            <numerusform>%Ln فيشة</numerusform>
            <numerusform>%Ln فيشة</numerusform>
        </translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>السباتي</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>الديناري</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>الكبة</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>البستوني</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>شب</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>بنت</translation>
    </message>
    <message>
        <source>king</source>
        <translation>شيخ</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>آس</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{rank} {suit}</translation>
    </message>
    <message>
        <source>You must follow {suit}</source>
        <translation>يجب أن تلعب من {suit}</translation>
    </message>
    <message>
        <source>You may not lead hearts while you hold another suit</source>
        <translation>لا يجوز أن تبدأ بالكبة ومعك نوع آخر</translation>
    </message>
    <message>
        <source>You cannot follow suit, so you must throw the king of hearts</source>
        <translation>ليس معك من النوع، فعليك أن ترمي شيخ الكبة</translation>
    </message>
    <message>
        <source>Play a jack, or a card at the end of its row</source>
        <translation>العب شبًّا، أو ورقة تلي طرف صفّها</translation>
    </message>
    <message>
        <source>That card cannot be doubled</source>
        <translation>لا يمكن تدبيل هذه الورقة</translation>
    </message>
    <message>
        <source>That card cannot be played now</source>
        <translation>لا يمكن لعب هذه الورقة الآن</translation>
    </message>
    <message>
        <source>Deal {number} of {total}</source>
        <translation>الجولة {number} من {total}</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Forgets what has been played, and makes small mistakes.</source>
        <translation>ينسى ما لُعب من الورق، ويقع في أخطاء صغيرة.</translation>
    </message>
    <message>
        <source>Counts the cards, and notices who is out of a suit.</source>
        <translation>يعدّ الورق، وينتبه إلى من قطع نوعًا.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>بلا مؤقّت</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>No stake</source>
        <translation>بلا رهان</translation>
    </message>
    <message>
        <source>Stake: {chips}</source>
        <translation>الرهان: {chips}</translation>
    </message>
</context>
</TS>
