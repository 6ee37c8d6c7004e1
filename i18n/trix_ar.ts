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
    <name>AccessibleTable</name>
    <message>
        <source>Card table</source>
        <translation>طاولة اللعب</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Nobody nearby? See what to try</source>
        <translation>لا أحد من البيت؟ جرّب هذه الحلول</translation>
    </message>
    <message>
        <source>Nobody yet? See what to try</source>
        <translation>لم يصل أحد؟ جرّب هذه الحلول</translation>
    </message>
</context>
<context>
    <name>AdvicePanel</name>
    <message>
        <source>If guests cannot get in</source>
        <translation>إذا تعذّر دخول الضيوف</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Allow Trix through the firewall</source>
        <translation>اسمح لتركس في جدار الحماية</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the guests&apos; Wi-Fi.</source>
        <translation>هذا الجهاز غير متصل بأي شبكة. صِلْه بشبكة الواي فاي التي يستخدمها اللاعبون.</translation>
    </message>
    <message>
        <source>Put every device on the same Wi-Fi, with no VPN. Guest Wi-Fi keeps devices apart, so use the main one, or a phone&apos;s hotspot.</source>
        <translation>صِل الأجهزة كلها بشبكة الواي فاي نفسها، دون VPN. شبكة الضيوف تعزل الأجهزة، فاستخدم الشبكة الرئيسية أو نقطة اتصال من هاتف.</translation>
    </message>
    <message>
        <source>Choose another address under the QR code, and scan it again.</source>
        <translation>اختر عنوانًا آخر من تحت رمز QR، ثم امسح الرمز من جديد.</translation>
    </message>
    <message>
        <source>Windows Firewall may be blocking Trix. The button below lets in devices on your local network, once an administrator agrees.</source>
        <translation>قد يكون جدار حماية ويندوز يحجب تركس. الزر أدناه يسمح لأجهزة شبكتك المحلية بالدخول، بعد موافقة مسؤول الجهاز.</translation>
    </message>
    <message>
        <source>In System Settings, open Privacy &amp; Security, then Local Network, and turn Trix on.</source>
        <translation>في «إعدادات النظام» افتح «الخصوصية والأمن» ثم «الشبكة المحلية»، وفعّل تركس.</translation>
    </message>
    <message>
        <source>In System Settings, open Network, then Firewall. If it is on, allow incoming connections for Trix under Options.</source>
        <translation>في «إعدادات النظام» افتح «الشبكة» ثم «جدار الحماية». إن كان مفعّلًا فاسمح لتركس بالاتصالات الواردة من «الخيارات».</translation>
    </message>
    <message>
        <source>If this computer has a firewall, open port {port}. With ufw or firewalld:</source>
        <translation>إن كان على هذا الجهاز جدار حماية فافتح المنفذ {port}، بأمر ufw أو بأمر firewalld:</translation>
    </message>
    <message>
        <source>Windows Firewall now allows Trix. Ask your guests to try again.</source>
        <translation>صار جدار حماية ويندوز يسمح لتركس. اطلب من ضيوفك أن يحاولوا من جديد.</translation>
    </message>
    <message>
        <source>Nothing was changed, because no administrator agreed.</source>
        <translation>لم يتغير شيء، لأن مسؤول الجهاز لم يوافق.</translation>
    </message>
    <message>
        <source>That did not work. Allow Trix in Windows Security, under Firewall &amp; network protection, or in your antivirus.</source>
        <translation>لم تنجح المحاولة. اسمح لتركس من «أمن Windows» في «جدار الحماية وحماية الشبكة»، أو من برنامج مكافحة الفيروسات.</translation>
    </message>
    <message>
        <source>Waiting for Windows…</source>
        <translation>بانتظار ويندوز…</translation>
    </message>
</context>
<context>
    <name>AnswerPanel</name>
    <message>
        <source>The coach is thinking…</source>
        <translation>المدرّب يفكّر…</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>That is the best choice!</source>
        <translation>هذا هو الخيار الأفضل!</translation>
    </message>
    <message>
        <source>The coach finds no fault with that</source>
        <translation>لا يجد المدرّب خطأ في ذلك</translation>
    </message>
    <message>
        <source>There is better</source>
        <translation>هناك ما هو أفضل</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>العودة إلى المراجعة</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>In the game: {choice} ({loss})</source>
        <translation>في اللعبة: {choice} ({loss})</translation>
    </message>
</context>
<context>
    <name>Assist</name>
    <message>
        <source>No hint could be worked out</source>
        <translation>تعذّر حساب تلميح</translation>
    </message>
    <message>
        <source>Try once more.</source>
        <translation>حاول مرة أخرى.</translation>
    </message>
    <message>
        <source>Your last choice is taken back</source>
        <translation>تراجعت عن اختيارك الأخير</translation>
    </message>
    <message>
        <source>You have no other choice.</source>
        <translation>لا خيار لك غيره.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>No hint under these rules</source>
        <translation>لا تلميح بهذه القوانين</translation>
    </message>
</context>
<context>
    <name>AssistBar</name>
    <message>
        <source>Marks this game as assisted</source>
        <translation>تُسجَّل اللعبة على أنها بمساعدة</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Still out</source>
        <translation>الورق الباقي</translation>
    </message>
</context>
<context>
    <name>BackupFlow</name>
    <message>
        <source>Back up</source>
        <translation>نسخ احتياطي</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>This file holds every player&apos;s games, chips and settings. To move to another computer, choose Restore in its Settings.</source>
        <translation>في هذا الملف ألعاب كل اللاعبين وفيشهم وإعداداتهم. للانتقال إلى جهاز آخر، اختر «استعادة» من الإعدادات هناك.</translation>
    </message>
    <message>
        <source>The backup is made</source>
        <translation>حُفظت النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>This backup cannot be restored</source>
        <translation>تتعذّر استعادة هذه النسخة</translation>
    </message>
    <message>
        <source>Trix backups</source>
        <translation>نسخ تركس الاحتياطية</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>لم تُحفظ نسخة احتياطية</translation>
    </message>
    <message>
        <source>Made: {when}</source>
        <translation>تاريخها: {when}</translation>
    </message>
    <message>
        <source>It replaces every player on this computer. They are backed up first, so you can go back.</source>
        <translation>ستحلّ محلّ كل اللاعبين على هذا الجهاز. تُحفظ لهم نسخة احتياطية أولًا، فيمكنك التراجع.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>هل تستعيد هذه النسخة؟</translation>
    </message>
    <message>
        <source>To go back to what was here before, restore this file.</source>
        <translation>للعودة إلى ما كان هنا من قبل، استعِد هذا الملف.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>استُعيدت النسخة الاحتياطية</translation>
    </message>
    <message>
        <source>It is not a Trix backup. Make one with Back up, in Settings.</source>
        <translation>هذا الملف ليس نسخة احتياطية من تركس. أنشئ واحدة من «نسخ احتياطي» في الإعدادات.</translation>
    </message>
    <message>
        <source>It is damaged, or was not copied to its end.</source>
        <translation>الملف تالف، أو لم يُنسخ حتى آخره.</translation>
    </message>
    <message>
        <source>These games need a newer Trix. Update Trix, and try again.</source>
        <translation>تحتاج هذه الألعاب إلى إصدار أحدث من تركس. حدّثه وحاول من جديد.</translation>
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
    <name>CardsOut</name>
    <message>
        <source>Still out</source>
        <translation>الورق الباقي</translation>
    </message>
    <message>
        <source>Has none</source>
        <translation>قاطع</translation>
    </message>
    <message>
        <source>No {suit}</source>
        <translation>لم يبقَ شيء من {suit}</translation>
    </message>
    <message>
        <source>{name} has no {suit}</source>
        <translation>ليس مع {name} شيء من {suit}</translation>
    </message>
</context>
<context>
    <name>ChallengesPage</name>
    <message>
        <source>Challenges</source>
        <translation>التحدّيات</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>الصق رمزًا</translation>
    </message>
    <message>
        <source>Send my last game</source>
        <translation>أرسل آخر لعبة لي</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>افتح ملفًا</translation>
    </message>
    <message>
        <source>Running score</source>
        <translation>الحصيلة</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>اعرض المزيد</translation>
    </message>
    <message>
        <source>Send any game that you have finished, as a code or a file.</source>
        <translation>أرسل أي لعبة أنهيتها، رمزًا أو ملفًا.</translation>
    </message>
    <message>
        <source>Your friend plays the same cards from your seat, and sends the result.</source>
        <translation>يلعب صديقك الأوراق نفسها من مقعدك، ثم يرسل إليك نتيجته.</translation>
    </message>
    <message>
        <source>When a code comes to you, copy the whole message and paste it here.</source>
        <translation>وإذا وصلك رمز، فانسخ الرسالة كلها والصقها هنا.</translation>
    </message>
    <message>
        <source>Beat my score with my cards</source>
        <translation>اغلبني بأوراقي</translation>
    </message>
    <message>
        <source>Your challenge</source>
        <translation>تحدٍّ منك</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>احذفه من القائمة</translation>
    </message>
    <message>
        <source>{own} against {theirs}</source>
        <translation>{own} مقابل {theirs}</translation>
    </message>
    <message>
        <source>To beat: {theirs}</source>
        <translation>الهدف: تجاوز {theirs}</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message numerus="yes">
        <source>%Ln assisted game(s) are not counted here.</source>
        <translation>
            <numerusform>لا ألعاب بمساعدة خارج الحساب.</numerusform>
            <numerusform>لعبة واحدة بمساعدة غير محسوبة هنا.</numerusform>
            <numerusform>لعبتان بمساعدة غير محسوبتين هنا.</numerusform>
            <numerusform>%Ln ألعاب بمساعدة غير محسوبة هنا.</numerusform>
            <numerusform>%Ln لعبة بمساعدة غير محسوبة هنا.</numerusform>
            <numerusform>%Ln لعبة بمساعدة غير محسوبة هنا.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>احسب ألعاب المساعدة</translation>
    </message>
    <message>
        <source>Your figures appear here once you have finished a game.</source>
        <translation>تظهر أرقامك هنا بعد أن تُكمل لعبة.</translation>
    </message>
    <message>
        <source>Every game that you have finished here was assisted.</source>
        <translation>كل ما أنهيته من هذه الألعاب كان بمساعدة.</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>لا أرقام بعد</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>الألعاب المكتملة</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>Deals played</source>
        <translation>الجولات التي لعبتها</translation>
    </message>
    <message>
        <source>Average loss in a deal</source>
        <translation>متوسط الخسارة في الجولة</translation>
    </message>
    <message>
        <source>Won in a pair</source>
        <translation>فوز مع شريك</translation>
    </message>
    <message>
        <source>Lost in a pair</source>
        <translation>خسارة مع شريك</translation>
    </message>
    <message>
        <source>Drawn in a pair</source>
        <translation>تعادل مع شريك</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>المراكز</translation>
    </message>
    <message>
        <source>Games ended in each</source>
        <translation>عدد الألعاب في كل مركز</translation>
    </message>
    <message>
        <source>Points by contract</source>
        <translation>النقاط حسب الطلب</translation>
    </message>
    <message>
        <source>Your own average in a deal</source>
        <translation>متوسط نقاطك أنت في الجولة</translation>
    </message>
    <message>
        <source>Loss by contract</source>
        <translation>الخسارة حسب الطلب</translation>
    </message>
    <message>
        <source>What your choices cost in a deal</source>
        <translation>ما تكلّفك اختياراتك في الجولة</translation>
    </message>
    <message>
        <source>Review a game to see where you lose points.</source>
        <translation>راجع لعبة لتعرف أين تخسر النقاط.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>طاولة مختلطة</translation>
    </message>
    <message>
        <source>{won} of {games}</source>
        <translation>{won} من {games}</translation>
    </message>
    <message>
        <source>Results by level</source>
        <translation>النتائج حسب المستوى</translation>
    </message>
    <message>
        <source>Games won against each</source>
        <translation>مرات الفوز على كل مستوى</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>الفيش</translation>
    </message>
    <message>
        <source>After each game with a stake</source>
        <translation>بعد كل لعبة عليها رهان</translation>
    </message>
    <message>
        <source>Play for a stake to start this chart.</source>
        <translation>العب على رهان ليبدأ هذا الرسم.</translation>
    </message>
    <message>
        <source>No finished games here yet.</source>
        <translation>لا ألعاب مكتملة هنا بعد.</translation>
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
        <source>You can host the rest of your game, from the last finished deal, or end it. Ending it costs no chips.</source>
        <translation>يمكنك استضافة بقية لعبتك من آخر جولة منتهية، أو إنهاؤها. إنهاؤها لا يكلّفك أي فيش.</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>إنهاء اللعبة</translation>
    </message>
    <message>
        <source>Your seat is kept, and you return to it automatically.</source>
        <translation>مقعدك محفوظ، وستعود إليه تلقائيًا.</translation>
    </message>
    <message>
        <source>The cause may be your network, or the host&apos;s.</source>
        <translation>قد يكون السبب شبكتك أو شبكة المضيف.</translation>
    </message>
    <message>
        <source>The table cannot be reached</source>
        <translation>يتعذّر الوصول إلى الطاولة</translation>
    </message>
    <message>
        <source>If the table opens again, you return to it automatically.</source>
        <translation>إن فُتحت الطاولة من جديد عدت إليها تلقائيًا.</translation>
    </message>
    <message>
        <source>The host has gone</source>
        <translation>غادر المضيف</translation>
    </message>
    <message>
        <source>This table is over</source>
        <translation>انتهت هذه الطاولة</translation>
    </message>
    <message>
        <source>The host has closed it.</source>
        <translation>أغلقها المضيف.</translation>
    </message>
    <message>
        <source>The table has gone on without it.</source>
        <translation>تابعت الطاولة من دونها.</translation>
    </message>
    <message>
        <source>Your game is no longer at this table</source>
        <translation>لم تعد لعبتك على هذه الطاولة</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>نحاول الاتصال من جديد…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Host the rest</source>
        <translation>أكمل اللعبة على جهازي</translation>
    </message>
</context>
<context>
    <name>ContractPanel</name>
    <message>
        <source>At this table</source>
        <translation>قوانين هذه الطاولة</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Play the game</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>الموضع في اللعبة</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Back a deal</source>
        <translation>الجولة السابقة</translation>
    </message>
    <message>
        <source>Back a trick</source>
        <translation>الأكلة السابقة</translation>
    </message>
    <message>
        <source>Back a step</source>
        <translation>خطوة إلى الوراء</translation>
    </message>
    <message>
        <source>Forward a step</source>
        <translation>خطوة إلى الأمام</translation>
    </message>
    <message>
        <source>Forward a trick</source>
        <translation>الأكلة التالية</translation>
    </message>
    <message>
        <source>Forward a deal</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Whose seat</source>
        <translation>من مقعد مَن</translation>
    </message>
    <message>
        <source>Which cards are shown</source>
        <translation>الورق الظاهر</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>الورق مكشوف</translation>
    </message>
    <message>
        <source>As it was seen</source>
        <translation>كما رآه اللاعب</translation>
    </message>
</context>
<context>
    <name>CoursePanel</name>
    <message>
        <source>Learn to play</source>
        <translation>تعلّم اللعب</translation>
    </message>
    <message>
        <source>Against Easy bots, with no clock and no stake.</source>
        <translation>ضد خصوم بالمستوى السهل، بلا مؤقّت ولا رهان.</translation>
    </message>
    <message>
        <source>Continue: {lesson}</source>
        <translation>تابع: {lesson}</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>ابدأ الدرس الأول</translation>
    </message>
    <message>
        <source>One kingdom of Complex with Normal bots, with no clock and no stake.</source>
        <translation>مملكة كومبلكس واحدة بالمستوى العادي، بلا مؤقّت ولا رهان.</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>لعبتك الأولى</translation>
    </message>
    <message>
        <source>Tricks, and the four deals of a Standard game. About five minutes.</source>
        <translation>الأكلات، وجولات اللعبة القياسية الأربع. نحو خمس دقائق.</translation>
    </message>
    <message>
        <source>The kingdom games</source>
        <translation>ألعاب الممالك</translation>
    </message>
    <message>
        <source>Naming, doubling and three more contracts, for when you want more.</source>
        <translation>اختيار الطلب والتدبيل وثلاثة طلبات أخرى، متى أردت المزيد.</translation>
    </message>
    <message>
        <source>Sharpen your game</source>
        <translation>طوّر لعبك</translation>
    </message>
    <message>
        <source>For those who already play. Begin with any of the three.</source>
        <translation>لمن يعرف اللعبة. ابدأ بأيّ درس من الثلاثة.</translation>
    </message>
    <message>
        <source>Trex</source>
        <translation>تركس الأكلات</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>التدبيل</translation>
    </message>
    <message>
        <source>Make yours pay, and dodge theirs</source>
        <translation>اربح من تدبيلك، واهرب من تدبيلهم</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>الشراكة</translation>
    </message>
    <message>
        <source>See whose trick it is</source>
        <translation>انظر لمن الأكلة</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>الحبس</translation>
    </message>
    <message>
        <source>Keep your rivals waiting in Trix</source>
        <translation>اترك خصومك ينتظرون في التركس</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>تمّ</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily game</source>
        <translation>لعبة اليوم</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>You did not finish this game, so it has no result.</source>
        <translation>لم تكتمل هذه اللعبة، فلا نتيجة لها.</translation>
    </message>
    <message>
        <source>Each bot had your seat and your cards. Choose a score to see its deal.</source>
        <translation>لعب كل مستوى من مقعدك وبأوراقك. اختر أي نتيجة لتشاهد جولتها.</translation>
    </message>
    <message>
        <source>A bot&apos;s game could not be worked out. Reopen Trix to try again.</source>
        <translation>تعذّر حساب لعبة أحد المستويات. افتح تركس من جديد ليحاول ثانية.</translation>
    </message>
    <message>
        <source>The bots have changed, so they are not compared.</source>
        <translation>تغيّر إصدار الكمبيوتر، فلا مقارنة.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>تمرّن</translation>
    </message>
    <message>
        <source>Play these cards again, with hints. It does not count.</source>
        <translation>العب هذه الأوراق ثانية مع التلميحات، دون أن تُحتسب.</translation>
    </message>
    <message>
        <source>Watch Expert</source>
        <translation>شاهد الخبير</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>One kingdom, and it is yours. Your partner and both rivals are Hard.</source>
        <translation>مملكة واحدة، وهي لك. شريكك وخصماك من المستوى الصعب.</translation>
    </message>
    <message>
        <source>Four deals against three Hard bots.</source>
        <translation>أربع جولات ضد ثلاثة من المستوى الصعب.</translation>
    </message>
    <message>
        <source>Your first attempt is waiting where you left it.</source>
        <translation>محاولتك الأولى بانتظارك حيث تركتها.</translation>
    </message>
    <message>
        <source>A missed day can still be played, though it does not mend a streak.</source>
        <translation>يمكنك أن تلعب يومًا فاتك، لكنه لا يصل سلسلة انقطعت.</translation>
    </message>
    <message>
        <source>Your first attempt counts. It has no clock, no hint and no undo.</source>
        <translation>المحاولة الأولى هي التي تُحتسب، وهي بلا مؤقّت ولا تلميح ولا تراجع.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>The same cards for everyone</source>
        <translation>الأوراق نفسها للجميع</translation>
    </message>
</context>
<context>
    <name>DealPanel</name>
    <message>
        <source>Contract</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>احذف</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>استبدلها</translation>
    </message>
    <message>
        <source>Write it down</source>
        <translation>سجّل</translation>
    </message>
    <message>
        <source>Type the second digit, or press Space to go on.</source>
        <translation>اكتب الرقم الثاني، أو اضغط المسافة للمتابعة.</translation>
    </message>
    <message>
        <source>Choose any answer to change it.</source>
        <translation>اختر أي خانة لتغييرها.</translation>
    </message>
    <message>
        <source>Click or type. The keys 1 to 4 also choose a player.</source>
        <translation>انقر أو اكتب. المفاتيح من 1 إلى 4 تختار اللاعب أيضًا.</translation>
    </message>
</context>
<context>
    <name>DealResultPanel</name>
    <message>
        <source>{contract}: the result</source>
        <translation>نتيجة جولة {contract}</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>آخر أكلة</translation>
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
        <source>Undo</source>
        <translation>تراجع</translation>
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
    <name>DrillAnswerPanel</name>
    <message>
        <source>Once more</source>
        <translation>مرة أخرى</translation>
    </message>
    <message>
        <source>Back to the rating</source>
        <translation>العودة إلى التصنيف</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>الخطأ التالي</translation>
    </message>
    <message>
        <source>Mistake {number} of {total}</source>
        <translation>الخطأ {number} من {total}</translation>
    </message>
    <message>
        <source>Put right at the first try: {count}</source>
        <translation>صحّحت من أول محاولة: {count}</translation>
    </message>
</context>
<context>
    <name>DrillIntroPanel</name>
    <message>
        <source>Your mistakes in {contract}</source>
        <translation>أخطاؤك في {contract}</translation>
    </message>
    <message>
        <source>You go back to each moment with the same cards, and look for a better choice. The coach answers at once. Nothing here changes your rating.</source>
        <translation>تعود إلى كل لحظة بالورق نفسه وتبحث عن اختيار أفضل، ويجيبك المدرّب فورًا. لا شيء هنا يغيّر تصنيفك.</translation>
    </message>
    <message>
        <source>The drill could not be prepared. Your games are safe.</source>
        <translation>تعذّر تحضير التدريب. ألعابك محفوظة.</translation>
    </message>
    <message>
        <source>The coach has looked more closely, and finds no clear mistake here.</source>
        <translation>دقّق المدرّب أكثر، ولم يجد هنا خطأ واضحًا.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>DuelPage</name>
    <message>
        <source>Challenge</source>
        <translation>تحدٍّ</translation>
    </message>
    <message>
        <source>You have opened this one before.</source>
        <translation>سبق أن فتحت هذا التحدّي.</translation>
    </message>
    <message>
        <source>A challenge from {name}</source>
        <translation>تحدٍّ من {name}</translation>
    </message>
    <message>
        <source>Beat {points} with the same cards</source>
        <translation>تفوّق على {points} بالأوراق نفسها</translation>
    </message>
    <message>
        <source>Your first attempt counts. It has no clock, no hint and no undo.</source>
        <translation>المحاولة الأولى هي التي تُحتسب، وهي بلا مؤقّت ولا تلميح ولا تراجع.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>تمرّن</translation>
    </message>
    <message>
        <source>Play these cards again, with hints. It does not count.</source>
        <translation>العب هذه الأوراق ثانية مع التلميحات، دون أن تُحتسب.</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>أرسل نتيجتك</translation>
    </message>
    <message>
        <source>Where you parted</source>
        <translation>أين افترقتما</translation>
    </message>
    <message>
        <source>No double</source>
        <translation>بلا تدبيل</translation>
    </message>
    <message>
        <source>Replay from here</source>
        <translation>شاهد من هنا</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
</context>
<context>
    <name>EveningPanel</name>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>الفوز</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>آخر لعبة</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>سهرة جديدة</translation>
    </message>
</context>
<context>
    <name>FamilyPage</name>
    <message>
        <source>Family table</source>
        <translation>ترتيب العائلة</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
</context>
<context>
    <name>FamilyView</name>
    <message>
        <source>Try another game or a longer time.</source>
        <translation>جرّب لعبة أخرى أو مدة أطول.</translation>
    </message>
    <message>
        <source>No games match</source>
        <translation>لا ألعاب مطابقة</translation>
    </message>
    <message>
        <source>Finish a game with other people, at a shared table or on the score pad, and everyone&apos;s record appears here.</source>
        <translation>أكمل لعبة مع آخرين، على طاولة مشتركة أو في دفتر النقاط، لتظهر هنا نتائج الجميع.</translation>
    </message>
    <message>
        <source>No family games yet</source>
        <translation>لا ألعاب للعائلة بعد</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>لا ألعاب</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>%Ln ألعاب</numerusform>
            <numerusform>%Ln لعبة</numerusform>
            <numerusform>%Ln لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Show everyone</source>
        <translation>عرض الجميع</translation>
    </message>
    <message>
        <source>Ahead: how often someone finished ahead of another person at the table, in any kind of game. A tie counts half. Bots and partners are not rivals.</source>
        <translation>الغلبة: نسبة المرات التي سبق فيها اللاعب شخصًا آخر على الطاولة، أيًّا كانت اللعبة. التعادل بنصف، ولا يُحسب الكمبيوتر ولا الشريك خصمًا.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %Ln game(s) to get a place.</source>
        <translation>
            <numerusform>الترتيب للجميع.</numerusform>
            <numerusform>دخول الترتيب يحتاج إلى لعبة واحدة.</numerusform>
            <numerusform>دخول الترتيب يحتاج إلى لعبتين.</numerusform>
            <numerusform>دخول الترتيب يحتاج إلى %Ln ألعاب.</numerusform>
            <numerusform>دخول الترتيب يحتاج إلى %Ln لعبة.</numerusform>
            <numerusform>دخول الترتيب يحتاج إلى %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>الفوز</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>الغلبة</translation>
    </message>
    <message>
        <source>Place {place}</source>
        <translation>المركز {place}</translation>
    </message>
    <message>
        <source>Names…</source>
        <translation>الأسماء…</translation>
    </message>
    <message>
        <source>The record of {name}</source>
        <translation>نتائج {name}</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Import games</source>
        <translation>استيراد ألعاب</translation>
    </message>
    <message>
        <source>Export this game</source>
        <translation>تصدير هذه اللعبة</translation>
    </message>
    <message>
        <source>Choose a folder for these games</source>
        <translation>اختر مجلدًا لهذه الألعاب</translation>
    </message>
    <message>
        <source>Trix games</source>
        <translation>ألعاب تركس</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Every game that you play is kept here, to replay and to review.</source>
        <translation>تُحفظ هنا كل لعبة تلعبها، لتشاهدها وتراجعها.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>لا ألعاب بعد</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>لا توجد لعبة مطابقة</translation>
    </message>
    <message>
        <source>Try other filters.</source>
        <translation>جرّب خيارات بحث أخرى.</translation>
    </message>
    <message>
        <source>{first} to {last} of {total}</source>
        <translation>{first} إلى {last} من {total}</translation>
    </message>
    <message>
        <source>Newest games</source>
        <translation>أحدث الألعاب</translation>
    </message>
    <message>
        <source>Newer games</source>
        <translation>ألعاب أحدث</translation>
    </message>
    <message>
        <source>Older games</source>
        <translation>ألعاب أقدم</translation>
    </message>
    <message>
        <source>Oldest games</source>
        <translation>أقدم الألعاب</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Score pad</source>
        <translation>دفتر النقاط</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Enter each deal in a few taps, here or from a phone. The pad knows whose kingdom it is, adds up the points, and refuses what cannot be.</source>
        <translation>سجّل كل جولة بنقرات قليلة، هنا أو من الهاتف. يعرف الدفتر لمن المملكة، ويجمع النقاط، ويرفض ما لا يمكن أن يحدث.</translation>
    </message>
    <message>
        <source>Playing with real cards?</source>
        <translation>تلعبون بورق حقيقي؟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>الأحدث</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>الأقدم</translation>
    </message>
    <message>
        <source>{first} to {last} of {count}</source>
        <translation>{first} إلى {last} من {count}</translation>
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
        <translation>الأساسيات</translation>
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
        <source>House rules</source>
        <translation>قوانين اللعب</translation>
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
        <translation>بلا سباتي: أي ورقة</translation>
    </message>
    <message>
        <source>Follows suit</source>
        <translation>من النوع نفسه</translation>
    </message>
    <message>
        <source>Four players are dealt thirteen cards each. The two is low, the ace is high, and there are no trumps. The dealer leads, and the turn passes to the right.</source>
        <translation>يأخذ كل لاعب من الأربعة ثلاث عشرة ورقة. الاثنين أصغر الورق والآس أكبره، ولا طرنيب في اللعبة. يبدأ الموزّع، ثم ينتقل الدور إلى اليمين.</translation>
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
        <source>The Complex games</source>
        <translation>ألعاب الكومبلكس</translation>
    </message>
    <message>
        <source>A kingdom has two contracts: Complex and Trix, or in CC, Complex twice. Hearts may be led in Complex.</source>
        <translation>في كل مملكة طلبان: كومبلكس وتركس، وفي CC كومبلكس مرتين. ويجوز البدء بالكبة في الكومبلكس.</translation>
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
        <source>Usually: {value}</source>
        <translation>المعتاد: {value}</translation>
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
        <source>An example</source>
        <translation>مثال</translation>
    </message>
    <message>
        <source>Whoever is dealt the seven of hearts owns the first kingdom, looks at each new hand, names a contract that is still unused, and plays first: King of Hearts, Queens, Diamonds, Ltoosh or Trix. Then the next player owns a kingdom. A deal ends once its last penalty card is taken. The highest total wins.</source>
        <translation>من تأتيه سبعة الكبة يكون صاحب المملكة الأولى. ينظر في ورقه كل جولة، ويختار طلبًا لم يلعبه بعد، ثم يبدأ: شيخ الكبة أو البنات أو الديناري أو اللطوش أو تركس. ثم تنتقل المملكة إلى اللاعب التالي. تنتهي الجولة متى أُكلت آخر ورقة عليها غرامة. ويفوز صاحب أعلى مجموع.</translation>
    </message>
    <message>
        <source>You and the player opposite pool your points, so never drop a penalty on their trick. A double&apos;s gain always goes to the side that did not take the card. In Trix the twos are shown after the first round, unless one side has all four. Each winner collects the stake from a loser.</source>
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
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Export these</source>
        <translation>تصدير القائمة</translation>
    </message>
    <message>
        <source>Save every game that matches the filters in a folder</source>
        <translation>حفظ كل الألعاب المطابقة للبحث في مجلد</translation>
    </message>
    <message>
        <source>Family table</source>
        <translation>ترتيب العائلة</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Find a player</source>
        <translation>ابحث عن لاعب</translation>
    </message>
    <message>
        <source>Any table</source>
        <translation>كل الطاولات</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>ضد الكمبيوتر</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>عبر الشبكة</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>مستوردة</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>Unassisted</source>
        <translation>بلا مساعدة</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>كل النتائج</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>بلا فوز</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>لم تكتمل</translation>
    </message>
    <message>
        <source>It leaves your history, your statistics and the family table, and your chips stay as they are. This cannot be undone.</source>
        <translation>تُزال من سجلك وإحصاءاتك ومن ترتيب العائلة، ويبقى رصيدك من الفيش كما هو. لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>هل تحذف هذه اللعبة؟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>تعذّر فتح هذه اللعبة</translation>
    </message>
    <message>
        <source>Its record is damaged, or it was deleted in another Trix window.</source>
        <translation>ملفها متضرر، أو أنها حُذفت من نافذة تركس أخرى.</translation>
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
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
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
        <source>Daily game</source>
        <translation>لعبة اليوم</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln يوم</numerusform>
            <numerusform>يوم واحد</numerusform>
            <numerusform>يومان</numerusform>
            <numerusform>%Ln أيام</numerusform>
            <numerusform>%Ln يومًا</numerusform>
            <numerusform>%Ln يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s is played.</source>
        <translation>لعبت لعبة اليوم.</translation>
    </message>
    <message>
        <source>Today&apos;s is waiting.</source>
        <translation>لعبة اليوم بانتظارك.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %Ln day(s).</source>
        <translation>
            <numerusform>سلسلتك %Ln يوم.</numerusform>
            <numerusform>سلسلتك يوم واحد.</numerusform>
            <numerusform>سلسلتك يومان.</numerusform>
            <numerusform>سلسلتك %Ln أيام.</numerusform>
            <numerusform>سلسلتك %Ln يومًا.</numerusform>
            <numerusform>سلسلتك %Ln يوم.</numerusform>
        </translation>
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
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>New to Trix? Learn in five minutes</source>
        <translation>أول مرة تلعب التركس؟ تعلّمها في خمس دقائق</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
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
        <source>Takes a seat</source>
        <translation>يأخذ مقعدًا</translation>
    </message>
    <message>
        <source>Is the room&apos;s screen</source>
        <translation>شاشة للغرفة</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>هذا الجهاز</translation>
    </message>
    <message>
        <source>It shows the table full screen, with no hand on it, while everyone plays on a phone or another computer. Your chips are not at stake.</source>
        <translation>يعرض الطاولة بملء الشاشة دون ورق أحد، ويلعب الجميع على هواتفهم أو أجهزتهم. ولا رهان على فيشك.</translation>
    </message>
    <message>
        <source>{name}&apos;s table</source>
        <translation>طاولة {name}</translation>
    </message>
</context>
<context>
    <name>InvitePanel</name>
    <message>
        <source>Invite family from afar</source>
        <translation>ادعُ الأهل من بعيد</translation>
    </message>
    <message>
        <source>The link is copied. Paste it into the family chat.</source>
        <translation>نُسخ الرابط. الصقه في مجموعة العائلة.</translation>
    </message>
    <message>
        <source>Opening the way in…</source>
        <translation>نفتح الطريق…</translation>
    </message>
    <message>
        <source>Anyone who has it can come in, on a phone or in Trix, until the table closes. Removing a guest changes the link.</source>
        <translation>كل من معه الرابط يدخل، من الهاتف أو من تركس، إلى أن تُغلق الطاولة. وإن أخرجت ضيفًا تغيّر الرابط.</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>الدعوة</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>الأمر</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>طريقة أخرى</translation>
    </message>
    <message>
        <source>Get the link</source>
        <translation>هات الرابط</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول ثانيةً</translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation>أوقف الدعوة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Type the relay&apos;s address, such as {example}</source>
        <translation>اكتب عنوان الوسيط، مثل {example}</translation>
    </message>
    <message>
        <source>The address must be like {example}, with https and nothing after the name.</source>
        <translation>يجب أن يكون العنوان مثل {example}، يبدأ بـ https ولا شيء بعد الاسم.</translation>
    </message>
    <message>
        <source>Type the password. Whoever runs the relay has it.</source>
        <translation>اكتب كلمة السر. تجدها عند من يشغّل الوسيط.</translation>
    </message>
    <message>
        <source>Send one link, and a relative anywhere sits at this table, on a phone or in Trix, with no account. The game travels encrypted. Which way should they come?</source>
        <translation>أرسل رابطًا واحدًا، فيجلس قريبك معكم أينما كان، من هاتفه أو من تركس، بلا حساب. واللعب كله مشفّر. من أي طريق يأتون؟</translation>
    </message>
    <message>
        <source>Cloudflare, an internet company, carries the traffic for free and sees who connects. It needs Cloudflare&apos;s small program on this computer, and the link is new each time.</source>
        <translation>تنقل شركة Cloudflare الاتصال مجانًا، وترى من يتصل. يلزم برنامجها الصغير على هذا الجهاز، والرابط جديد في كل مرة.</translation>
    </message>
    <message>
        <source>A relay that someone in the family runs carries the traffic. It is set up once, and phones then keep their name and chips from one evening to the next.</source>
        <translation>ينقل الاتصالَ خادمٌ وسيط يشغّله أحد أفراد العائلة. يُجهَّز مرة واحدة، ثم يحفظ كل هاتف اسم صاحبه وفيشه من سهرة إلى سهرة.</translation>
    </message>
    <message>
        <source>Use Cloudflare</source>
        <translation>استخدم Cloudflare</translation>
    </message>
    <message>
        <source>Use our relay</source>
        <translation>استخدم وسيطنا</translation>
    </message>
    <message>
        <source>No set-up</source>
        <translation>بلا تجهيز</translation>
    </message>
    <message>
        <source>The family&apos;s own address</source>
        <translation>خادم خاص بالعائلة</translation>
    </message>
    <message>
        <source>Relay&apos;s address</source>
        <translation>عنوان الوسيط</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة السر</translation>
    </message>
    <message>
        <source>Ask whoever runs the relay for these. The manual&apos;s page “Family far away” says how to set one up.</source>
        <translation>اطلبهما ممن يشغّل الوسيط. وطريقة تجهيزه في صفحة «Family far away» من الدليل.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>انسخ</translation>
    </message>
    <message>
        <source>Cloudflare carries the traffic, which is encrypted.</source>
        <translation>تنقل Cloudflare الاتصال، وهو مشفّر.</translation>
    </message>
    <message>
        <source>Your relay at {address} carries the traffic, which is encrypted.</source>
        <translation>ينقل وسيطكم {address} الاتصال، وهو مشفّر.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>نُسخ</translation>
    </message>
</context>
<context>
    <name>Inviter</name>
    <message>
        <source>Another way has another link. Your far guests will be cut off.</source>
        <translation>للطريقة الأخرى رابط آخر، وسينقطع اتصال ضيوفك البعيدين.</translation>
    </message>
    <message>
        <source>Change the way in?</source>
        <translation>تغيير طريقة الدخول؟</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>طريقة أخرى</translation>
    </message>
    <message>
        <source>Your far guests are cut off too, until you invite again.</source>
        <translation>سينقطع ضيوفك البعيدون أيضًا، إلى أن تدعوهم من جديد.</translation>
    </message>
    <message>
        <source>Stop inviting?</source>
        <translation>هل توقف الدعوة؟</translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation>أوقف الدعوة</translation>
    </message>
</context>
<context>
    <name>JoinPanel</name>
    <message>
        <source>Join a game</source>
        <translation>انضمام إلى لعبة</translation>
    </message>
    <message>
        <source>Address or link</source>
        <translation>العنوان أو الرابط</translation>
    </message>
    <message>
        <source>The host&apos;s address, or paste an invitation</source>
        <translation>عنوان المضيف، أو الصق الدعوة</translation>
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
        <source>An invitation needs no code.</source>
        <translation>الدعوة لا تحتاج إلى رمز.</translation>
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
    <name>LanController</name>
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
        <translation>صاحب الأكلة</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>الدرس التالي</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>الدرس {number} من {total}</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <translation>الخطوة {number} من {total}</translation>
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
        <source>Take a seat</source>
        <translation>خذ مقعدًا</translation>
    </message>
    <message>
        <source>Be the room&apos;s screen</source>
        <translation>اجعله شاشة للغرفة</translation>
    </message>
    <message>
        <source>Bots take the seats that are empty when you start.</source>
        <translation>يملأ الكمبيوتر المقاعد الفارغة عندما تبدأ.</translation>
    </message>
    <message>
        <source>Not seated, and so will only watch: {names}.</source>
        <translation>بلا مقعد، للمشاهدة فقط: {names}.</translation>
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
        <source>Change…</source>
        <translation>تغيير…</translation>
    </message>
    <message>
        <source>Invite family from afar</source>
        <translation>ادعُ الأهل من بعيد</translation>
    </message>
    <message>
        <source>Far guests cannot get in</source>
        <translation>يتعذّر دخول الضيوف من بعيد</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>انسخ الدعوة</translation>
    </message>
    <message>
        <source>Start without them</source>
        <translation>ابدأ من دونهم</translation>
    </message>
    <message>
        <source>Take seat:</source>
        <translation>خذ المقعد:</translation>
    </message>
    <message>
        <source>Give seat:</source>
        <translation>أعطِ المقعد:</translation>
    </message>
    <message>
        <source>Each player presses Continue, or joins this table, and gets their seat.</source>
        <translation>يضغط كل لاعب «تابع اللعب» أو ينضمّ إلى هذه الطاولة، فيعود إلى مقعده.</translation>
    </message>
    <message>
        <source>A seat is lent for no chips. Whoever was dealt in gets it back on returning.</source>
        <translation>يُعار المقعد بلا فيش، ويستعيده صاحبه حين يعود.</translation>
    </message>
    <message>
        <source>You need {chips} to sit down.</source>
        <translation>يلزمك {chips} لتجلس.</translation>
    </message>
    <message>
        <source>Partners sit opposite: seats {first} play seats {second}.</source>
        <translation>يجلس الشريكان متقابلَين: المقعدان {first} ضد المقعدين {second}.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %Ln more player(s).</source>
        <translation>
            <numerusform>لا ننتظر أحدًا.</numerusform>
            <numerusform>بانتظار لاعب آخر.</numerusform>
            <numerusform>بانتظار لاعبَين آخرَين.</numerusform>
            <numerusform>بانتظار %Ln لاعبين آخرين.</numerusform>
            <numerusform>بانتظار %Ln لاعبًا آخر.</numerusform>
            <numerusform>بانتظار %Ln لاعب آخر.</numerusform>
        </translation>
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
        <source>Away, and has not agreed</source>
        <translation>غياب مؤقت، وبانتظار الموافقة</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>غياب مؤقت</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>خارج اللعبة</translation>
    </message>
    <message>
        <source>Seat {number} from the next deal</source>
        <translation>المقعد {number} من الجولة القادمة</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>المضيف</translation>
    </message>
    <message>
        <source>The room&apos;s screen</source>
        <translation>شاشة الغرفة</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>مع المتفرّجين</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>على استعداد</translation>
    </message>
    <message>
        <source>Has not agreed yet</source>
        <translation>بانتظار الموافقة</translation>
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
        <translation>تابع اللعب</translation>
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
        <source>Leave</source>
        <translation>مغادرة</translation>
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
    <name>MissedPlays</name>
    <message numerus="yes">
        <source>%Ln earlier deal(s): see Scores</source>
        <translation>
            <numerusform>لا جولات سابقة</numerusform>
            <numerusform>جولة سابقة: انظر النتائج</numerusform>
            <numerusform>جولتان سابقتان: انظر النتائج</numerusform>
            <numerusform>%Ln جولات سابقة: انظر النتائج</numerusform>
            <numerusform>%Ln جولة سابقة: انظر النتائج</numerusform>
            <numerusform>%Ln جولة سابقة: انظر النتائج</numerusform>
        </translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Played for you while you were away</source>
        <translation>لُعب عنك في غيابك</translation>
    </message>
</context>
<context>
    <name>MorePanel</name>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>التحدّيات</translation>
    </message>
    <message>
        <source>Have a friend play your cards, or play theirs</source>
        <translation>دع صديقًا يلعب أوراقك، أو العب أنت أوراقه</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Where you stand among the bots, and what costs you most</source>
        <translation>موقعك بين مستويات الكمبيوتر، وما يكلّفك أكثر</translation>
    </message>
    <message>
        <source>Family table</source>
        <translation>ترتيب العائلة</translation>
    </message>
    <message>
        <source>Who leads over all your evenings, and who beats whom</source>
        <translation>لمن الصدارة في سهراتكم كلها، ومن يغلب من</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>دفتر النقاط</translation>
    </message>
    <message>
        <source>Keep the score of a game with real cards, here or from a phone</source>
        <translation>سجّل نقاط لعبة بورق حقيقي، هنا أو من الهاتف</translation>
    </message>
</context>
<context>
    <name>NamesPanel</name>
    <message>
        <source>Other names of {name}</source>
        <translation>أسماء أخرى: {name}</translation>
    </message>
    <message>
        <source>If somebody has played under two names, count them as one person. No game is changed, and you can separate them again.</source>
        <translation>إن لعب أحد باسمين فاحسبهما شخصًا واحدًا. لا تتغيّر أي لعبة، ويمكنك فصلهما من جديد.</translation>
    </message>
    <message>
        <source>Counted as this person</source>
        <translation>أسماء تُحسب لهذا الشخص</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>فصل</translation>
    </message>
    <message>
        <source>Never at one table with this person</source>
        <translation>أسماء لم تجتمع بهذا الشخص على طاولة</translation>
    </message>
    <message>
        <source>Same person</source>
        <translation>الشخص نفسه</translation>
    </message>
    <message>
        <source>Everyone else has sat at one table with this person.</source>
        <translation>كل الباقين جلسوا مع هذا الشخص على طاولة واحدة.</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Play the rest</source>
        <translation>العب الباقي</translation>
    </message>
    <message>
        <source>Nothing is left for you to decide in this deal</source>
        <translation>لم يبقَ لك قرار يغيّر هذه الجولة</translation>
    </message>
    <message>
        <source>Always play forced cards</source>
        <translation>العب الإجباري عنّي دائمًا</translation>
    </message>
    <message>
        <source>When only one card can be played, Trix plays it for you</source>
        <translation>إذا لم يكن أمامك إلا ورقة واحدة لُعبت عنك</translation>
    </message>
</context>
<context>
    <name>OptionsPanel</name>
    <message>
        <source>Table options</source>
        <translation>خيارات الطاولة</translation>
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
        <translation>قوانين اللعب</translation>
    </message>
    <message>
        <source>By seat</source>
        <translation>حسب المقعد</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>شريكك</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>مقابلك</translation>
    </message>
    <message>
        <source>On your right</source>
        <translation>عن يمينك</translation>
    </message>
    <message>
        <source>On your left</source>
        <translation>عن يسارك</translation>
    </message>
    <message>
        <source>Hard and Expert do not play for the lowest points.</source>
        <translation>الصعب والخبير لا يلعبان بقاعدة أقل النقاط.</translation>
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
    <name>PadFlow</name>
    <message>
        <source>Phones cannot get in</source>
        <translation>لا تستطيع الهواتف الدخول</translation>
    </message>
    <message>
        <source>Its points come off the sheet, and the pad asks for that deal again.</source>
        <translation>تُحذف نقاطها، ويسألك الدفتر عن هذه الجولة من جديد.</translation>
    </message>
    <message>
        <source>Remove this deal?</source>
        <translation>هل تحذف هذه الجولة؟</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>احذف</translation>
    </message>
    <message>
        <source>It leaves the pad and the family table. This cannot be undone.</source>
        <translation>تُحذف من الدفتر ومن ترتيب العائلة، ولا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>هل تحذف هذه اللعبة؟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>PageStack</name>
    <message>
        <source>Trix</source>
        <translation>تركس</translation>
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
    <name>PhonesPanel</name>
    <message>
        <source>Write deals from a phone</source>
        <translation>سجّل الجولات من الهاتف</translation>
    </message>
    <message>
        <source>Any phone on this Wi-Fi can write and correct deals while the sheet is open. It needs no app, and no internet.</source>
        <translation>يستطيع أي هاتف على هذا الواي فاي أن يسجّل الجولات ويصحّحها ما دام الدفتر مفتوحًا، بلا تطبيق ولا إنترنت.</translation>
    </message>
    <message>
        <source>Connected: {names}</source>
        <translation>المتصلون: {names}</translation>
    </message>
    <message>
        <source>Nobody yet? See what to try</source>
        <translation>لم يصل أحد؟ جرّب هذه الحلول</translation>
    </message>
    <message>
        <source>Disconnect the phones</source>
        <translation>افصل الهواتف</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>PositionDiagram</name>
    <message>
        <source>?</source>
        <translation>؟</translation>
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
    <name>ProfileSwitcher</name>
    <message>
        <source>Player {number}</source>
        <translation>اللاعب {number}</translation>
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
        <source>{contract}: deal again?</source>
        <translation>{contract}: هل يُعاد التوزيع؟</translation>
    </message>
    <message>
        <source>Keep my hand</source>
        <translation>أبقِ ورقي</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>أعد التوزيع</translation>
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
        <source>If your side takes it, you pay twice and the other side gains.</source>
        <translation>وإن أكلها فريقك دفعتم الضعف وربح الفريق الآخر.</translation>
    </message>
    <message>
        <source>If your side takes it, you pay twice and nobody gains.</source>
        <translation>وإن أكلها فريقك دفعتم الضعف ولم يربح أحد.</translation>
    </message>
    <message>
        <source>If your side takes it, you pay only its usual value.</source>
        <translation>وإن أكلها فريقك دفعتم قيمتها العادية فقط.</translation>
    </message>
    <message>
        <source>If you take it, you pay twice and the trick&apos;s leader gains.</source>
        <translation>وإن أكلتها أنت دفعت الضعف وربح من بدأ الأكلة.</translation>
    </message>
    <message>
        <source>If you take it, you pay twice and nobody gains.</source>
        <translation>وإن أكلتها أنت دفعت الضعف ولم يربح أحد.</translation>
    </message>
    <message>
        <source>If you take it, you pay only its usual value.</source>
        <translation>وإن أكلتها أنت دفعت قيمتها العادية فقط.</translation>
    </message>
    <message>
        <source>Double the {card}</source>
        <translation>دبّل {card}</translation>
    </message>
</context>
<context>
    <name>RatingPage</name>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Games judged: {count} of {total}</source>
        <translation>الألعاب المراجَعة: {count} من {total}</translation>
    </message>
    <message>
        <source>The coach is going over your games</source>
        <translation>يراجع المدرّب ألعابك</translation>
    </message>
</context>
<context>
    <name>RatingView</name>
    <message>
        <source>No rating yet</source>
        <translation>لا تصنيف بعد</translation>
    </message>
    <message>
        <source>Finish a game with no hint and no undo, and your rating appears here.</source>
        <translation>أكمل لعبة بلا تلميح ولا تراجع، فيظهر تصنيفك هنا.</translation>
    </message>
    <message>
        <source>The coach is going over your games</source>
        <translation>يراجع المدرّب ألعابك</translation>
    </message>
    <message>
        <source>Your true rating is within this much about two times in three.</source>
        <translation>تصنيفك الحقيقي ضمن هذا الهامش في نحو مرتين من كل ثلاث.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln game(s)</source>
        <translation>
            <numerusform>من %Ln لعبة</numerusform>
            <numerusform>من لعبة واحدة</numerusform>
            <numerusform>من لعبتين</numerusform>
            <numerusform>من %Ln ألعاب</numerusform>
            <numerusform>من %Ln لعبة</numerusform>
            <numerusform>من %Ln لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating over time</source>
        <translation>تصنيفك مع الوقت</translation>
    </message>
    <message>
        <source>The chart begins with your second game.</source>
        <translation>يبدأ الرسم مع لعبتك الثانية.</translation>
    </message>
    <message>
        <source>What your choices cost in a deal</source>
        <translation>ما تكلّفك اختياراتك في الجولة</translation>
    </message>
    <message>
        <source>No contract costs you points</source>
        <translation>لا طلب يكلّفك نقاطًا</translation>
    </message>
    <message>
        <source>Costs you most: {contract}</source>
        <translation>أكثر ما يكلّفك: {contract}</translation>
    </message>
    <message>
        <source>There is no clear mistake to drill.</source>
        <translation>لا خطأ واضح تتدرّب عليه.</translation>
    </message>
    <message>
        <source>Drill my mistakes</source>
        <translation>تدرّب على أخطائك</translation>
    </message>
    <message>
        <source>The rating counts what your own choices cost, so the luck of the cards is left out. Recent games count most.</source>
        <translation>يُحسب التصنيف مما تكلّفك اختياراتك، فلا يدخل فيه حظ الورق. وللألعاب الأحدث وزن أكبر.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln assisted game(s) are not counted here.</source>
        <translation>
            <numerusform>لا ألعاب بمساعدة خارج الحساب.</numerusform>
            <numerusform>لعبة واحدة بمساعدة غير محسوبة هنا.</numerusform>
            <numerusform>لعبتان بمساعدة غير محسوبتين هنا.</numerusform>
            <numerusform>%Ln ألعاب بمساعدة غير محسوبة هنا.</numerusform>
            <numerusform>%Ln لعبة بمساعدة غير محسوبة هنا.</numerusform>
            <numerusform>%Ln لعبة بمساعدة غير محسوبة هنا.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some games could not be judged, and will be tried next time.</source>
        <translation>تعذّرت مراجعة بعض الألعاب، وستُراجَع في المرة القادمة.</translation>
    </message>
</context>
<context>
    <name>RecordPanel</name>
    <message>
        <source>Add to history</source>
        <translation>أضِف إلى السجل</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>مشاهدة</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>مشاهدة اللعبة</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>انتهت اللعبة</translation>
    </message>
    <message>
        <source>The record stops here</source>
        <translation>ينتهي التسجيل هنا</translation>
    </message>
    <message>
        <source>{name}: the contract is {contract}</source>
        <translation>{name}: الطلب {contract}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Whose play</source>
        <translation>اللاعب الذي يُراجَع لعبه</translation>
    </message>
    <message>
        <source>The review could not be finished. The game itself is safe.</source>
        <translation>تعذّر إكمال المراجعة، واللعبة نفسها محفوظة.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>ابدأ من جديد</translation>
    </message>
    <message>
        <source>The coach is going over every choice</source>
        <translation>يراجع المدرّب كل قرار</translation>
    </message>
    <message>
        <source>The review is ready</source>
        <translation>المراجعة جاهزة</translation>
    </message>
    <message>
        <source>Deals judged: {count} of {total}</source>
        <translation>الجولات المراجَعة: {count} من {total}</translation>
    </message>
    <message>
        <source>An earlier version of the coach made this review.</source>
        <translation>هذه المراجعة من إصدار سابق للمدرّب.</translation>
    </message>
    <message>
        <source>Review again</source>
        <translation>أعد المراجعة</translation>
    </message>
    <message>
        <source>Each is judged only on what could be known at the time.</source>
        <translation>يُحكم على كل قرار بما أمكنت معرفته وقتها فقط.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>No fault so far.</source>
        <translation>لا خطأ حتى الآن.</translation>
    </message>
    <message>
        <source>Nothing to judge: all was forced, or played automatically.</source>
        <translation>لا شيء يُحكم عليه: كل اللعب كان إجباريًا أو تلقائيًا.</translation>
    </message>
    <message>
        <source>The coach finds no fault: no choice clearly cost points.</source>
        <translation>لا يجد المدرّب أي خطأ، فلم يسبّب أي قرار خسارة واضحة.</translation>
    </message>
    <message>
        <source>The costliest decisions</source>
        <translation>أغلى القرارات ثمنًا</translation>
    </message>
    <message>
        <source>The costliest so far</source>
        <translation>أغلى القرارات حتى الآن</translation>
    </message>
    <message>
        <source>Show all answers</source>
        <translation>أظهر كل الحلول</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>Where the bots stand</source>
        <translation>مواقع مستويات الكمبيوتر</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
</context>
<context>
    <name>SendPanel</name>
    <message>
        <source>Trix challenges</source>
        <translation>تحدّيات تركس</translation>
    </message>
    <message>
        <source>Send your result</source>
        <translation>أرسل نتيجتك</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>تحدَّ صديقًا</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Your friend plays blind, and sees your game only afterwards.</source>
        <translation>لا يرى صديقك لعبتك إلا بعد أن ينهي لعبته.</translation>
    </message>
    <message>
        <source>This is your first attempt at these cards, the one that counts.</source>
        <translation>هذه محاولتك الأولى بهذه الأوراق، وهي التي تُحتسب.</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>احفظه في ملف</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>انسخ الرسالة</translation>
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
        <source>Table talk</source>
        <translation>أحاديث الطاولة</translation>
    </message>
    <message>
        <source>Bots&apos; remarks</source>
        <translation>تعليقات الكمبيوتر</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>التفاعلات</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>اللعب</translation>
    </message>
    <message>
        <source>Your games and chips</source>
        <translation>ألعابك وفيشك</translation>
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
        <source>Back up…</source>
        <translation>نسخ احتياطي…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>استعادة…</translation>
    </message>
    <message>
        <source>One file for every player here, to keep or to take to a new computer.</source>
        <translation>ملف واحد لكل اللاعبين هنا، تحتفظ به أو تنقله إلى جهاز جديد.</translation>
    </message>
    <message>
        <source>Leave the table to restore one.</source>
        <translation>غادر الطاولة لتستعيد نسخة.</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>النسخة الاحتياطية</translation>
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
        <translation>ترتيب ورقك</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>تقليل الحركة</translation>
    </message>
    <message>
        <source>Confirm with a second click</source>
        <translation>التأكيد بنقرة ثانية</translation>
    </message>
</context>
<context>
    <name>SetupPanel</name>
    <message>
        <source>Players and rules</source>
        <translation>اللاعبون والقوانين</translation>
    </message>
    <message>
        <source>A game with real cards</source>
        <translation>لعبة بورق حقيقي</translation>
    </message>
    <message>
        <source>In the order of play: each sits on the right of the one before.</source>
        <translation>بترتيب اللعب: كل لاعب على يمين الذي قبله.</translation>
    </message>
    <message>
        <source>The first and the third are partners.</source>
        <translation>الأول والثالث شريكان.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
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
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Two players have the same name. Add something to tell them apart.</source>
        <translation>للاعبَين الاسم نفسه. أضف ما يميّز أحدهما.</translation>
    </message>
    <message>
        <source>Some deals on the sheet do not fit those rules. Correct or remove them first.</source>
        <translation>بعض الجولات المسجّلة لا يوافق هذه القوانين. صحّحها أو احذفها أولًا.</translation>
    </message>
</context>
<context>
    <name>SharePanel</name>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>احفظ الصورة</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>انسخ الصورة</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>انسخ نصًا</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>تحدَّ صديقًا</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>صور</translation>
    </message>
</context>
<context>
    <name>SheetPage</name>
    <message>
        <source>Phones</source>
        <translation>الهواتف</translation>
    </message>
    <message>
        <source>Back to the window</source>
        <translation>العودة إلى النافذة</translation>
    </message>
    <message>
        <source>Show it to the room</source>
        <translation>اعرضه للحاضرين</translation>
    </message>
    <message>
        <source>Players and rules</source>
        <translation>اللاعبون والقوانين</translation>
    </message>
    <message>
        <source>Points so far</source>
        <translation>النقاط حتى الآن</translation>
    </message>
    <message>
        <source>Another game with the same people</source>
        <translation>لعبة أخرى باللاعبين أنفسهم</translation>
    </message>
    <message>
        <source>It counts in the family table.</source>
        <translation>تُحسب في ترتيب العائلة.</translation>
    </message>
    <message>
        <source>Which contract was played?</source>
        <translation>ماذا كان الطلب؟</translation>
    </message>
    <message>
        <source>Write down {contract}</source>
        <translation>سجّل جولة {contract}</translation>
    </message>
</context>
<context>
    <name>SheetPanel</name>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>The penalty total is a player&apos;s penalties less their bonuses.</source>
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
    <name>SignButtons</name>
    <message>
        <source>The contract&apos;s aim and rules</source>
        <translation>هدف الطلب وقوانينه</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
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
        <source>It is a draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>The winners: {names}</source>
        <translation>الفائزان: {names}</translation>
    </message>
    <message>
        <source>We win!</source>
        <translation>مبروك، فزنا!</translation>
    </message>
    <message>
        <source>They win</source>
        <translation>الفوز لهم هذه المرة</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Players and code</source>
        <translation>اللاعبون والرمز</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>قارن</translation>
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
        <source>An assisted game: it had a hint, an undo, the cards out or a second try.</source>
        <translation>لعبة بمساعدة: استُعمل فيها تلميح أو تراجع أو عرض الورق الباقي أو محاولة ثانية.</translation>
    </message>
    <message>
        <source>Each player can ask for a rematch, and it starts when all have.</source>
        <translation>لكل لاعب أن يطلب لعبة أخرى، وتبدأ حين يطلبها الجميع.</translation>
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
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Without assisted games</source>
        <translation>دون ألعاب المساعدة</translation>
    </message>
    <message>
        <source>With assisted games</source>
        <translation>مع ألعاب المساعدة</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Games with hints or undo</source>
        <translation>الألعاب التي فيها تلميح أو تراجع</translation>
    </message>
</context>
<context>
    <name>TermsPanel</name>
    <message>
        <source>Everyone keeps their seat. With a stake, each guest is asked again.</source>
        <translation>يبقى كل لاعب في مقعده. وإن كان هناك رهان سُئل كل ضيف من جديد.</translation>
    </message>
    <message>
        <source>Use these terms</source>
        <translation>اعتماد هذه الخيارات</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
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
    <name>TransferPanel</name>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Where it was saved</source>
        <translation>مكان الحفظ</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported.</source>
        <translation>
            <numerusform>لم تُصدَّر أي لعبة.</numerusform>
            <numerusform>صُدّرت لعبة واحدة.</numerusform>
            <numerusform>صُدّرت لعبتان.</numerusform>
            <numerusform>صُدّرت %Ln ألعاب.</numerusform>
            <numerusform>صُدّرت %Ln لعبة.</numerusform>
            <numerusform>صُدّرت %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had no finished deal to export.</source>
        <translation>
            <numerusform>لم تُترك أي لعبة.</numerusform>
            <numerusform>تُركت لعبة واحدة ليس فيها جولة مكتملة.</numerusform>
            <numerusform>تُركت لعبتان ليس فيهما جولة مكتملة.</numerusform>
            <numerusform>تُركت %Ln ألعاب ليس فيها جولة مكتملة.</numerusform>
            <numerusform>تُركت %Ln لعبة ليس فيها جولة مكتملة.</numerusform>
            <numerusform>تُركت %Ln لعبة ليس فيها جولة مكتملة.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file could not be written:</source>
        <translation>تعذّرت كتابة هذا الملف:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) added to your history. No chips move.</source>
        <translation>
            <numerusform>لم تُضف أي لعبة إلى سجلك.</numerusform>
            <numerusform>أُضيفت لعبة واحدة إلى سجلك، ولم يتغيّر رصيدك.</numerusform>
            <numerusform>أُضيفت لعبتان إلى سجلك، ولم يتغيّر رصيدك.</numerusform>
            <numerusform>أُضيفت %Ln ألعاب إلى سجلك، ولم يتغيّر رصيدك.</numerusform>
            <numerusform>أُضيفت %Ln لعبة إلى سجلك، ولم يتغيّر رصيدك.</numerusform>
            <numerusform>أُضيفت %Ln لعبة إلى سجلك، ولم يتغيّر رصيدك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) already in your history.</source>
        <translation>
            <numerusform>لا ألعاب مكررة.</numerusform>
            <numerusform>لعبة واحدة موجودة في سجلك من قبل.</numerusform>
            <numerusform>لعبتان موجودتان في سجلك من قبل.</numerusform>
            <numerusform>%Ln ألعاب موجودة في سجلك من قبل.</numerusform>
            <numerusform>%Ln لعبة موجودة في سجلك من قبل.</numerusform>
            <numerusform>%Ln لعبة موجودة في سجلك من قبل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be imported:</source>
        <translation>
            <numerusform>لم يتعذّر استيراد أي ملف:</numerusform>
            <numerusform>تعذّر استيراد ملف واحد:</numerusform>
            <numerusform>تعذّر استيراد ملفين:</numerusform>
            <numerusform>تعذّر استيراد %Ln ملفات:</numerusform>
            <numerusform>تعذّر استيراد %Ln ملفًا:</numerusform>
            <numerusform>تعذّر استيراد %Ln ملف:</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} من {total}</translation>
    </message>
</context>
<context>
    <name>TurnReminder</name>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>The deal is over: see its result</source>
        <translation>انتهت الجولة: شاهد نتيجتها</translation>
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
    <name>WelcomePanel</name>
    <message>
        <source>Welcome to Trix</source>
        <translation>أهلًا بك في تركس</translation>
    </message>
    <message>
        <source>From now on this game is one click away. You can change it at any time.</source>
        <translation>من الآن تبدأ هذه اللعبة بنقرة واحدة، ولك أن تغيّرها متى شئت.</translation>
    </message>
    <message>
        <source>Your Trix</source>
        <translation>لعبتك</translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation>ألقِ نظرة أولًا</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
</context>
<context>
    <name>calendar</name>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln يوم على التوالي</numerusform>
            <numerusform>أول يوم في السلسلة</numerusform>
            <numerusform>يومان على التوالي</numerusform>
            <numerusform>%Ln أيام على التوالي</numerusform>
            <numerusform>%Ln يومًا على التوالي</numerusform>
            <numerusform>%Ln يوم على التوالي</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>لا سلسلة بعد</translation>
    </message>
    <message>
        <source>New cards come at midnight.</source>
        <translation>أوراق جديدة عند منتصف الليل.</translation>
    </message>
    <message>
        <source>Play either of today&apos;s games.</source>
        <translation>العب إحدى لعبتي اليوم.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>الشهر التالي</translation>
    </message>
    <message>
        <source>On its day</source>
        <translation>في يومها</translation>
    </message>
    <message>
        <source>Played later</source>
        <translation>لُعبت لاحقًا</translation>
    </message>
    <message>
        <source>Begun, but not finished</source>
        <translation>بدأت ولم تكتمل</translation>
    </message>
</context>
<context>
    <name>causes</name>
    <message>
        <source>{word} is not a card</source>
        <translation>{word} ليست ورقة</translation>
    </message>
    <message>
        <source>missing required field {name}</source>
        <translation>ينقصه الحقل {name}</translation>
    </message>
    <message>
        <source>unknown field {name}</source>
        <translation>حقل غير معروف: {name}</translation>
    </message>
    <message>
        <source>expected {wanted}, got {found}</source>
        <translation>المطلوب قيمة من صنف {wanted}، والموجود {found}</translation>
    </message>
    <message>
        <source>invalid enum value {value}</source>
        <translation>قيمة غير مقبولة: {value}</translation>
    </message>
    <message>
        <source>expected {wanted}</source>
        <translation>المطلوب {wanted}</translation>
    </message>
    <message>
        <source>unknown game {name} (known: {games})</source>
        <translation>لعبة غير معروفة: {name} (المعروف: {games})</translation>
    </message>
    <message>
        <source>{rule} does not apply to {game}</source>
        <translation>القانون {rule} لا يسري على اللعبة {game}</translation>
    </message>
    <message>
        <source>trailing comma</source>
        <translation>فاصلة زائدة</translation>
    </message>
    <message>
        <source>unterminated string</source>
        <translation>نص لم يُغلق</translation>
    </message>
    <message>
        <source>expecting value</source>
        <translation>قيمة ناقصة</translation>
    </message>
    <message>
        <source>expecting {mark} delimiter</source>
        <translation>الفاصل {mark} ناقص</translation>
    </message>
    <message>
        <source>expecting property name enclosed in double quotes</source>
        <translation>اسم حقل بلا علامتي تنصيص</translation>
    </message>
    <message>
        <source>extra data</source>
        <translation>زيادة بعد نهايته</translation>
    </message>
    <message>
        <source>a value is not allowed</source>
        <translation>قيمة غير مقبولة</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>خطأ في الكتابة</translation>
    </message>
    <message>
        <source>{path}: {cause}</source>
        <translation>في {path}: {cause}</translation>
    </message>
    <message>
        <source>it is larger than 1 MB</source>
        <translation>حجمه أكبر من 1 ميغابايت</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>الملف فارغ</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>ليس نصًّا بترميز UTF-8 أو UTF-16</translation>
    </message>
    <message>
        <source>it is nested more than {count} levels deep</source>
        <translation>مستويات التداخل فيه أكثر من {count}</translation>
    </message>
    <message>
        <source>it is not valid JSON: a number is out of range</source>
        <translation>ليس JSON صالحًا: فيه عدد خارج المدى</translation>
    </message>
    <message>
        <source>it is not valid JSON: {cause} on line {line}</source>
        <translation>ليس JSON صالحًا: {cause} في السطر {line}</translation>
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
        <source>the deal is already over</source>
        <translation>الجولة انتهت</translation>
    </message>
    <message>
        <source>it is seat {seat}&apos;s turn, and it does not hold that card</source>
        <translation>الدور للمقعد {seat}، وليست معه هذه الورقة</translation>
    </message>
    <message>
        <source>seat {seat} may not lead hearts while holding another suit</source>
        <translation>لا يجوز للمقعد {seat} أن يبدأ بالكبة ومعه نوع آخر</translation>
    </message>
    <message>
        <source>seat {seat} cannot follow, and so must throw KH</source>
        <translation>ليس مع المقعد {seat} من النوع، فعليه أن يرمي شيخ الكبة</translation>
    </message>
    <message>
        <source>seat {seat} must play a jack, or a card next to the end of a row</source>
        <translation>على المقعد {seat} أن يلعب شبًّا، أو ورقة تلي طرف صفّها</translation>
    </message>
    <message>
        <source>seat {seat} has a card to play</source>
        <translation>مع المقعد {seat} ورقة يلعبها</translation>
    </message>
    <message>
        <source>seat {seat} must follow {suit}</source>
        <translation>على المقعد {seat} أن يلعب من {suit}</translation>
    </message>
    <message>
        <source>{card} is illegal: {rule}</source>
        <translation>لا يجوز لعب {card}: {rule}</translation>
    </message>
    <message>
        <source>a pass is illegal: {rule}</source>
        <translation>لا يجوز الباس: {rule}</translation>
    </message>
    <message>
        <source>format {version} is newer than this Trix reads ({known}): update Trix</source>
        <translation>صيغته ({version}) أحدث مما يقرؤه هذا الإصدار ({known}): حدّث تركس</translation>
    </message>
    <message>
        <source>there is no format {version}</source>
        <translation>لا توجد صيغة رقمها {version}</translation>
    </message>
    <message>
        <source>deal {deal}: {cause}</source>
        <translation>الجولة {deal}: {cause}</translation>
    </message>
    <message>
        <source>deal {deal}, play {play}: {cause}</source>
        <translation>الجولة {deal}، الدور {play}: {cause}</translation>
    </message>
    <message>
        <source>this game has only {count} deals</source>
        <translation>عدد جولات هذه اللعبة {count} فقط</translation>
    </message>
    <message>
        <source>the deal before it was thrown in, and so does not belong in the record</source>
        <translation>الجولة التي قبلها أُعيد توزيعها، فلا مكان لها في الملف</translation>
    </message>
    <message>
        <source>the deal before it is not finished</source>
        <translation>الجولة التي قبلها لم تنتهِ</translation>
    </message>
    <message>
        <source>the dealer must be seat {seat}, who holds 7H, not seat {written}</source>
        <translation>الموزّع يجب أن يكون المقعد {seat} الذي معه سبعة الكبة، لا المقعد {written}</translation>
    </message>
    <message>
        <source>the dealer must be seat {seat}, not seat {written}</source>
        <translation>الموزّع يجب أن يكون المقعد {seat}، لا المقعد {written}</translation>
    </message>
    <message>
        <source>it has {count} hands, not {wanted}</source>
        <translation>عدد الأيدي فيها {count}، والمطلوب {wanted}</translation>
    </message>
    <message>
        <source>{card} is dealt twice</source>
        <translation>تكرّر توزيع {card}</translation>
    </message>
    <message>
        <source>seat {seat} is dealt {count} cards, not {wanted}</source>
        <translation>عدد أوراق المقعد {seat} هو {count}، والمطلوب {wanted}</translation>
    </message>
    <message>
        <source>it has plays but no contract</source>
        <translation>فيها لعب بلا طلب</translation>
    </message>
    <message>
        <source>it has doubling but no contract</source>
        <translation>فيها تدبيل بلا طلب</translation>
    </message>
    <message>
        <source>the contract must be {offered}, not {named}</source>
        <translation>الطلب يجب أن يكون {offered}، لا {named}</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} أو {second}</translation>
    </message>
    <message>
        <source>it has no redeal</source>
        <translation>لا إعادة توزيع فيها</translation>
    </message>
    <message>
        <source>seat {seat} has both kept its hand and thrown it in</source>
        <translation>المقعد {seat} أبقى ورقه وطلب إعادة التوزيع معًا</translation>
    </message>
    <message>
        <source>seat {seat} has no hand for a redeal</source>
        <translation>ورق المقعد {seat} لا يجيز إعادة التوزيع</translation>
    </message>
    <message>
        <source>this contract has no doubling</source>
        <translation>لا تدبيل في هذا الطلب</translation>
    </message>
    <message>
        <source>this game has no doubling</source>
        <translation>لا تدبيل في هذه اللعبة</translation>
    </message>
    <message>
        <source>{card} cannot be doubled in {contract}</source>
        <translation>لا يمكن تدبيل {card} في الطلب {contract}</translation>
    </message>
    <message>
        <source>{card} is doubled twice</source>
        <translation>تكرّر تدبيل {card}</translation>
    </message>
    <message>
        <source>{card} is doubled, but its holder has not answered</source>
        <translation>سُجّل تدبيل {card} قبل أن يجيب من معه الورقة</translation>
    </message>
    <message>
        <source>seat {seat} has answered on doubling before its turn</source>
        <translation>أجاب المقعد {seat} عن التدبيل قبل دوره</translation>
    </message>
</context>
<context>
    <name>challenges</name>
    <message>
        <source>Open a challenge</source>
        <translation>فتح تحدٍّ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deal(s)</source>
        <translation>
            <numerusform>%Ln جولة</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>%Ln جولات</numerusform>
            <numerusform>%Ln جولة</numerusform>
            <numerusform>%Ln جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was played among people. Their seats repeat their plays until yours differs, and then {level} takes over for the rest of the deal.</source>
        <translation>لُعبت هذه اللعبة بين أشخاص. تكرّر مقاعدهم ما لعبوه حتى يختلف لعبك، ثم يكمل الجولة عنهم مستوى «{level}».</translation>
    </message>
    <message>
        <source>Its sender has other bots. Ours repeat their plays until yours differs.</source>
        <translation>أُرسل من إصدار آخر للكمبيوتر. تكرّر المقاعد ما لُعب هناك حتى يختلف لعبك.</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>لا ردّ بعد</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>لا يُحتسب</translation>
    </message>
    <message>
        <source>An abandoned attempt counts as a loss.</source>
        <translation>الانسحاب من المحاولة يُحتسب خسارة.</translation>
    </message>
    <message>
        <source>Your history has these cards already, so you cannot play them blind.</source>
        <translation>هذه الأوراق في سجلّك، فلم تعد مخفية عنك.</translation>
    </message>
    <message>
        <source>A game with help or a second try stays out of the running score.</source>
        <translation>اللعبة بمساعدة أو بمحاولة ثانية لا تدخل في الحصيلة.</translation>
    </message>
    <message>
        <source>The bots&apos; versions differ, so it stays out of the running score.</source>
        <translation>إصدار الكمبيوتر مختلف بين اللعبتين، فلا تدخلان في الحصيلة.</translation>
    </message>
    <message numerus="yes">
        <source>You win by %Ln point(s)!</source>
        <translation>
            <numerusform>فزت بفارق %Ln نقطة!</numerusform>
            <numerusform>فزت بفارق نقطة!</numerusform>
            <numerusform>فزت بفارق نقطتين!</numerusform>
            <numerusform>فزت بفارق %Ln نقاط!</numerusform>
            <numerusform>فزت بفارق %Ln نقطة!</numerusform>
            <numerusform>فزت بفارق %Ln نقطة!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose by %Ln point(s)</source>
        <translation>
            <numerusform>خسرت بفارق %Ln نقطة</numerusform>
            <numerusform>خسرت بفارق نقطة</numerusform>
            <numerusform>خسرت بفارق نقطتين</numerusform>
            <numerusform>خسرت بفارق %Ln نقاط</numerusform>
            <numerusform>خسرت بفارق %Ln نقطة</numerusform>
            <numerusform>خسرت بفارق %Ln نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Won {won}, drawn {drawn}, lost {lost}</source>
        <translation>فوز {won}، تعادل {drawn}، خسارة {lost}</translation>
    </message>
    <message>
        <source>Nowhere: the same play</source>
        <translation>لم تفترقا: اللعب نفسه</translation>
    </message>
    <message>
        <source>The contract</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>التدبيل</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>الدور {number}</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>الأكلة {number}</translation>
    </message>
    <message>
        <source>at another seat</source>
        <translation>عند مقعد آخر</translation>
    </message>
    <message>
        <source>The same cards in Trix: my {own} against your {theirs}.</source>
        <translation>الأوراق نفسها في تركس: لي {own} ولك {theirs}.</translation>
    </message>
    <message>
        <source>Its code is cut short.</source>
        <translation>رمزه ينقصه آخره.</translation>
    </message>
    <message>
        <source>Beat my score in Trix with my cards: {points} ({game}).</source>
        <translation>اغلبني في تركس بأوراقي نفسها: نقاطي {points} ({game}).</translation>
    </message>
    <message>
        <source>Copy this message, and paste it under More, Challenges.</source>
        <translation>انسخ هذه الرسالة، والصقها في «المزيد» ثم «التحدّيات».</translation>
    </message>
    <message>
        <source>Copy the whole message again, or ask for it as a file.</source>
        <translation>انسخ الرسالة كلها من جديد، أو اطلب التحدّي في ملف.</translation>
    </message>
    <message>
        <source>There is no challenge&apos;s code in it.</source>
        <translation>ليس فيه رمز تحدٍّ.</translation>
    </message>
    <message>
        <source>Part of its code is missing or has been changed.</source>
        <translation>جزء من رمزه ناقص أو تغيّر.</translation>
    </message>
    <message>
        <source>It was made by a newer Trix. Update this one.</source>
        <translation>أُرسل من إصدار أحدث من تركس. حدّث نسختك.</translation>
    </message>
    <message>
        <source>This challenge cannot be opened</source>
        <translation>تعذّر فتح هذا التحدّي</translation>
    </message>
    <message>
        <source>This is your own challenge</source>
        <translation>هذا تحدّيك أنت</translation>
    </message>
    <message>
        <source>Send it to a friend, and paste their answer here.</source>
        <translation>أرسله إلى صديق، والصق ردّه هنا.</translation>
    </message>
    <message>
        <source>Finish a game first</source>
        <translation>أكمل لعبة أولًا</translation>
    </message>
    <message>
        <source>Any game that you have played to its end can be a challenge.</source>
        <translation>كل لعبة لعبتها إلى آخرها تصلح تحدّيًا.</translation>
    </message>
</context>
<context>
    <name>choices</name>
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
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Play forced cards</source>
        <translation>لعب الورقة الإجبارية</translation>
    </message>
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
        <source>Follow the suit that was led if you can. Whoever plays its highest card takes the trick.</source>
        <translation>العب من نوع الورقة الأولى إن كان معك منه. وصاحب أعلى ورقة من هذا النوع يأخذ الأكلة.</translation>
    </message>
    <message>
        <source>A card that is doubled before the first lead costs its taker twice, and the player who doubled it gains its value.</source>
        <translation>الورقة التي تُدبَّل قبل بدء اللعب يدفع من يأكلها الضعف، ويربح من دبّلها قيمتها.</translation>
    </message>
    <message>
        <source>Whoever takes the Sheikh pays.</source>
        <translation>من يأكل الشيخ يدفع ثمنه.</translation>
    </message>
    <message>
        <source>Nobody may lead a heart while holding another suit.</source>
        <translation>ولا يجوز أن تبدأ الأكلة بالكبة ومعك نوع آخر.</translation>
    </message>
    <message>
        <source>The king of hearts, the queens, the diamonds and the tricks all cost at once, and they add up: the queen of diamonds is both a queen and a diamond.</source>
        <translation>يُحسب عليك شيخ الكبة والبنات والديناري واللطوش معًا، وتُجمع غراماتها: فبنت الديناري تُحسب بنتًا وديناريًا.</translation>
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
        <source>Every trick costs, whatever is in it.</source>
        <translation>كل أكلة تُحسب عليك، مهما كان فيها.</translation>
    </message>
    <message>
        <source>There are no tricks. A jack opens its suit&apos;s row, which grows up to the ace and down to the two. You must lay a card if you can. Hold back the cards that others are waiting for.</source>
        <translation>لا أكلات هنا. يفتح الشب صفّ نوعه، ثم يمتد الصف صعودًا إلى الآس ونزولًا إلى الاثنين. عليك أن تنزّل ورقة إن استطعت. احبس الأوراق التي ينتظرها غيرك.</translation>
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
    <name>daily</name>
    <message>
        <source>Still playing…</source>
        <translation>ما زال يلعب…</translation>
    </message>
    <message>
        <source>You did better than {level}!</source>
        <translation>تفوّقت على مستوى «{level}»!</translation>
    </message>
    <message>
        <source>You matched {level}.</source>
        <translation>تعادلت مع مستوى «{level}».</translation>
    </message>
    <message>
        <source>The bots made more of these cards.</source>
        <translation>نتائج الكمبيوتر بهذه الأوراق أفضل.</translation>
    </message>
    <message>
        <source>You scored {points}</source>
        <translation>نقاطك {points}</translation>
    </message>
    <message>
        <source>The bots were updated during this game</source>
        <translation>تغيّر إصدار الكمبيوتر أثناء هذه اللعبة</translation>
    </message>
    <message>
        <source>Bots&apos; version {version}</source>
        <translation>إصدار الكمبيوتر {version}</translation>
    </message>
    <message>
        <source>Trix daily game</source>
        <translation>تركس: لعبة اليوم</translation>
    </message>
    <message>
        <source>Replay this deal</source>
        <translation>شاهد هذه الجولة</translation>
    </message>
</context>
<context>
    <name>dates</name>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>أمس</translation>
    </message>
</context>
<context>
    <name>evening</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>لا ألعاب</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>%Ln ألعاب</numerusform>
            <numerusform>%Ln لعبة</numerusform>
            <numerusform>%Ln لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>The evening</source>
        <translation>السهرة</translation>
    </message>
    <message numerus="yes">
        <source>The evening, after %Ln game(s)</source>
        <translation>
            <numerusform>السهرة</numerusform>
            <numerusform>السهرة بعد لعبة واحدة</numerusform>
            <numerusform>السهرة بعد لعبتين</numerusform>
            <numerusform>السهرة بعد %Ln ألعاب</numerusform>
            <numerusform>السهرة بعد %Ln لعبة</numerusform>
            <numerusform>السهرة بعد %Ln لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Each game gives 3 stars for first place, then 2, 1 and 0. Winning partners get 3 each, and a tie shares them. With equal stars, more wins come first.</source>
        <translation>في كل لعبة ثلاث نجوم للأول، ونجمتان للثاني، ونجمة للثالث. ولكل من الشريكين الفائزين ثلاث، والمتعادلون يتقاسمون نجومهم. وعند تساوي النجوم يتقدّم الأكثر فوزًا.</translation>
    </message>
    <message>
        <source>Place {place}: {name}. Stars: {stars}</source>
        <translation>المركز {place}: {name}. النجوم: {stars}</translation>
    </message>
    <message>
        <source>Start a new evening?</source>
        <translation>هل تبدأ سهرة جديدة؟</translation>
    </message>
    <message>
        <source>Everyone goes back to no stars. The games stay in the history and the family table.</source>
        <translation>يبدأ الجميع من جديد بلا نجوم. وتبقى الألعاب في السجل وفي ترتيب العائلة.</translation>
    </message>
    <message>
        <source>New evening</source>
        <translation>سهرة جديدة</translation>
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
        <source>(a tie, so the bonus is shared)</source>
        <translation>(تعادل، فقُسمت المكافأة)</translation>
    </message>
    <message>
        <source>(the tie was broken by face value: {value} against {others})</source>
        <translation>(حسمت التعادلَ قيمةُ الورق: {value} مقابل {others})</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>المجلد:</translation>
    </message>
    <message>
        <source>File type:</source>
        <translation>نوع الملف:</translation>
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
        <source>Deal {number}</source>
        <translation>الجولة {number}</translation>
    </message>
    <message>
        <source>Bots: {levels}</source>
        <translation>الكمبيوتر: {levels}</translation>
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
        <translation>قوانين اللعب المعتادة</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تمرين</translation>
    </message>
    <message>
        <source>Daily game of {date}</source>
        <translation>لعبة يوم {date}</translation>
    </message>
    <message>
        <source>Daily game</source>
        <translation>لعبة اليوم</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>تحدٍّ</translation>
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
        <source>The lowest sum of points wins, so every aim is turned around.</source>
        <translation>يفوز أقل مجموع من النقاط، فينقلب كل هدف.</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>فردي أم شراكة</translation>
    </message>
    <message>
        <source>Players who sit opposite each other pool their points.</source>
        <translation>يجمع كل لاعبَين متقابلَين نقاطهما.</translation>
    </message>
    <message>
        <source>Kingdoms</source>
        <translation>الممالك</translation>
    </message>
    <message>
        <source>Fewer kingdoms make a shorter game.</source>
        <translation>كلما قلّت الممالك قصرت اللعبة.</translation>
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
        <source>Closed doubles are shown together, and open ones in turn from the owner.</source>
        <translation>التدبيل السرّي يُكشف دفعة واحدة، والمفتوح يُكشف بالدور بدءًا من صاحب المملكة.</translation>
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
        <source>What happens when a doubled card is taken by the side that doubled it.</source>
        <translation>ما يحدث حين يأكل الورقةَ المدبّلة الطرفُ الذي دبّلها.</translation>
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
        <source>In King of Hearts, a heart may be led from any hand.</source>
        <translation>في طلب شيخ الكبة، يجوز أن تبدأ بالكبة مهما كان ورقك.</translation>
    </message>
    <message>
        <source>Leading hearts in Complex</source>
        <translation>البدء بالكبة في الكومبلكس</translation>
    </message>
    <message>
        <source>Only after the king</source>
        <translation>بعد نزول الشيخ فقط</translation>
    </message>
    <message>
        <source>In Complex, until the king of hearts has been played, nobody may lead a heart while holding another suit.</source>
        <translation>في الكومبلكس، وإلى أن يُلعب شيخ الكبة، لا يبدأ أحد بالكبة ومعه نوع آخر.</translation>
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
        <source>Where the king of hearts costs, a holder who cannot follow suit must throw it.</source>
        <translation>حيث يُحسب شيخ الكبة، يجب على حامله أن يرميه إذا لم يكن معه من النوع المطلوب.</translation>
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
    <message>
        <source>Partners keep their twos hidden in Trix.</source>
        <translation>لا يكشف الشركاء الاثنينات في تركس.</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>إعادة التوزيع</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>أبدًا</translation>
    </message>
    <message>
        <source>For a hopeless hand</source>
        <translation>للورق الميؤوس منه</translation>
    </message>
    <message>
        <source>Once the contract is named, you may show your hand and have the cards dealt again: in Trix with four twos, or three twos and the three of the fourth suit; in King of Hearts and Complex if your only hearts are the king, or the king and the ace.</source>
        <translation>بعد تسمية الطلب يجوز أن تكشف ورقك ليُعاد التوزيع: في تركس إن كانت معك الاثنينات الأربع، أو ثلاث منها مع ثلاثة النوع الرابع؛ وفي شيخ الكبة والكومبلكس إن لم يكن معك من الكبة إلا الشيخ، أو الشيخ والآس.</translation>
    </message>
</context>
<context>
    <name>head to head</name>
    <message>
        <source>Drawn</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>تقدّم</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>تأخّر</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>ضد</translation>
    </message>
    <message>
        <source>As partners</source>
        <translation>بالشراكة مع</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>Still to read: {count}</source>
        <translation>الباقي: {count}</translation>
    </message>
    <message>
        <source>Reading your earlier games</source>
        <translation>نقرأ ألعابك السابقة</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>كل الألعاب</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>كل الأوقات</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>Past week</source>
        <translation>آخر أسبوع</translation>
    </message>
    <message>
        <source>Past month</source>
        <translation>آخر شهر</translation>
    </message>
    <message>
        <source>Past year</source>
        <translation>آخر سنة</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>مشاركة</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>عبر الشبكة</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>مستوردة</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>Chips: {change}</source>
        <translation>الفيش: {change}</translation>
    </message>
    <message>
        <source>The winners</source>
        <translation>الفائزان</translation>
    </message>
    <message>
        <source>First place</source>
        <translation>المركز الأول</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>جارية</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>انسحاب</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>لم تكتمل</translation>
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
        <source>Show the contract&apos;s aim and rules</source>
        <translation>عرض هدف الطلب وقوانينه</translation>
    </message>
    <message>
        <source>Play the rest, or every forced card, when it is offered</source>
        <translation>لعب الباقي، أو كل ورقة إجبارية، حين يُعرض ذلك</translation>
    </message>
    <message>
        <source>Skip a pause, against bots</source>
        <translation>تخطّي الانتظار، في اللعب ضد الكمبيوتر</translation>
    </message>
    <message>
        <source>A hint, offline with no stake</source>
        <translation>تلميح، في اللعب ضد الكمبيوتر بلا رهان</translation>
    </message>
    <message>
        <source>Undo, offline with no stake</source>
        <translation>تراجع، في اللعب ضد الكمبيوتر بلا رهان</translation>
    </message>
    <message>
        <source>The cards still out, offline with no stake</source>
        <translation>الورق الباقي، في اللعب ضد الكمبيوتر بلا رهان</translation>
    </message>
    <message>
        <source>Chat, in a network game</source>
        <translation>الدردشة في اللعب عبر الشبكة</translation>
    </message>
    <message>
        <source>React: a rose, a laugh, tears or coffee</source>
        <translation>تفاعل: وردة أو ضحكة أو دمعة أو قهوة</translation>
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
        <source>You try again against bots, so the table closes for everyone.</source>
        <translation>المحاولة الثانية ضد الكمبيوتر، ولذلك تُغلق الطاولة عند الجميع.</translation>
    </message>
    <message>
        <source>You try again against bots, so you give up your seat here.</source>
        <translation>المحاولة الثانية ضد الكمبيوتر، ولذلك تترك مقعدك هنا.</translation>
    </message>
    <message>
        <source>Leave this table?</source>
        <translation>أتغادر هذه الطاولة؟</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>{name} is watching. You can give a seat in the menu</source>
        <translation>{name} بين المتفرّجين. يمكنك إعطاء مقعد من القائمة</translation>
    </message>
    <message>
        <source>Your place: {place}.</source>
        <translation>مركزك: {place}.</translation>
    </message>
    <message>
        <source>Your side&apos;s result: {place}.</source>
        <translation>نتيجة فريقك: {place}.</translation>
    </message>
    <message>
        <source>Another game has begun. To play, ask for a seat.</source>
        <translation>بدأت لعبة أخرى. لتلعب، اطلب مقعدًا.</translation>
    </message>
    <message>
        <source>Your game ended while you were away</source>
        <translation>انتهت لعبتك في غيابك</translation>
    </message>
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
        <source>That code is for a score pad, where a game with real cards is written down. Open its address in a browser, or scan its QR code with a phone.</source>
        <translation>هذا رمز دفتر نقاط تُسجَّل فيه لعبة بورق حقيقي. افتح عنوانه في متصفح، أو امسح رمز QR بالهاتف.</translation>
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
        <source>The code works only on the host&apos;s own network. Ask the host for an invitation.</source>
        <translation>الرمز يعمل على شبكة المضيف فقط. اطلب منه دعوة.</translation>
    </message>
    <message>
        <source>The invitation is cut short. Copy all of its link, and paste it.</source>
        <translation>رابط الدعوة ناقص. انسخه كاملًا ثم الصقه.</translation>
    </message>
    <message>
        <source>This invitation no longer works. Ask the host for a new one.</source>
        <translation>هذه الدعوة لم تعد صالحة. اطلب من المضيف دعوة جديدة.</translation>
    </message>
    <message>
        <source>This table is closed. Ask the host to open it again, or for a new invitation.</source>
        <translation>هذه الطاولة مغلقة. اطلب من المضيف أن يفتحها، أو أن يرسل دعوة جديدة.</translation>
    </message>
    <message>
        <source>Nothing answers at the invitation&apos;s address. Check your internet, and ask the host whether the table is still open.</source>
        <translation>لا أحد يجيب على عنوان الدعوة. تأكد من الإنترنت عندك، واسأل المضيف إن كانت الطاولة ما زالت مفتوحة.</translation>
    </message>
    <message>
        <source>That address has no certificate that this computer trusts. Check the address and this computer&apos;s date.</source>
        <translation>ليس لهذا العنوان شهادة أمان يثق بها جهازك. تأكد من العنوان ومن تاريخ الجهاز.</translation>
    </message>
    <message>
        <source>This computer cannot make a secure connection. Install OpenSSL 3 on it.</source>
        <translation>لا يستطيع هذا الجهاز فتح اتصال آمن. ثبّت عليه OpenSSL 3.</translation>
    </message>
    <message>
        <source>The relay has too many connections from your network. Try again soon.</source>
        <translation>اتصالات شبكتك بالوسيط كثيرة جدًا. حاول بعد قليل.</translation>
    </message>
    <message>
        <source>The relay does not answer. Check its address and your internet, and ask whoever runs it whether it is on.</source>
        <translation>الوسيط لا يجيب. تأكد من عنوانه ومن الإنترنت عندك، واسأل من يشغّله إن كان يعمل.</translation>
    </message>
    <message>
        <source>Wrong password. Ask whoever runs the relay for it.</source>
        <translation>كلمة السر غير صحيحة. اطلبها ممن يشغّل الوسيط.</translation>
    </message>
    <message>
        <source>Too many wrong passwords. Wait a minute, and try again.</source>
        <translation>أخطأت في كلمة السر مرات كثيرة. انتظر دقيقة ثم حاول ثانيةً.</translation>
    </message>
    <message>
        <source>The relay runs another version of Trix. Update Trix on it and on this computer.</source>
        <translation>على الوسيط إصدار آخر من تركس. حدّث تركس عليه وعلى هذا الجهاز.</translation>
    </message>
    <message>
        <source>Cloudflare&apos;s program, cloudflared, is not on this computer. Run this command in a terminal to install it, and then try again.</source>
        <translation>برنامج cloudflared غير مثبّت على هذا الجهاز. نفّذ هذا الأمر في سطر الأوامر لتثبيته، ثم حاول ثانيةً.</translation>
    </message>
    <message>
        <source>Cloudflare cannot be reached. Check your internet, and try again in a minute.</source>
        <translation>تعذّر الوصول إلى Cloudflare. تأكد من الإنترنت عندك، وحاول بعد دقيقة.</translation>
    </message>
    <message>
        <source>There is no free seat.</source>
        <translation>لا يوجد مقعد فارغ.</translation>
    </message>
    <message>
        <source>The terms have changed. Look at them again.</source>
        <translation>تغيّرت خيارات الطاولة. راجعها من جديد.</translation>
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
        <source>Nobody has sat down for this game yet.</source>
        <translation>لم يجلس أحد لهذه اللعبة بعد.</translation>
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
    <name>lessons</name>
    <message>
        <source>Only the king of hearts and the queens can be doubled.</source>
        <translation>لا يُدبَّل إلا شيخ الكبة والبنات.</translation>
    </message>
    <message>
        <source>{rule}. Only the bright cards may be played.</source>
        <translation>{rule}. الأوراق المضيئة وحدها يجوز لعبها.</translation>
    </message>
    <message>
        <source>Try the {card}.</source>
        <translation>جرّب {card}.</translation>
    </message>
    <message>
        <source>Try doubling only the {card}.</source>
        <translation>جرّب أن تدبّل {card} فقط.</translation>
    </message>
    <message>
        <source>Try {contract}.</source>
        <translation>جرّب {contract}.</translation>
    </message>
    <message>
        <source>Careful: the {card} beats the {other}, so you would take this trick and pay for it.</source>
        <translation>انتبه: {card} أعلى من {other}، فستأخذ هذه الأكلة وتدفع ثمنها.</translation>
    </message>
    <message>
        <source>The {card} is safe, but you have a higher card that also stays under the {other}. Keep the low one for later.</source>
        <translation>لعب {card} آمن، لكن معك ورقة أعلى تبقى تحت {other} أيضًا. احتفظ بالصغيرة لوقت لاحق.</translation>
    </message>
    <message>
        <source>The {card} is lower than the {other}, so this trick would go to someone else.</source>
        <translation>{card} أصغر من {other}، فستذهب الأكلة إلى غيرك.</translation>
    </message>
    <message>
        <source>The {card} would take it, but you have a lower card that also beats the {other}. Keep the high one for another trick.</source>
        <translation>تأخذها إن لعبت {card}، لكن معك ورقة أصغر تغلب {other} أيضًا. احتفظ بالكبيرة لأكلة أخرى.</translation>
    </message>
    <message>
        <source>The {card} takes the trick just the same, and leaves you with the {other}, which is harder to duck with.</source>
        <translation>إن لعبت {card} أخذت الأكلة كذلك، واحتفظت ب{other}، والهروب بالورقة الكبيرة أصعب.</translation>
    </message>
    <message>
        <source>The {card} is allowed, but the {other} would stay in your hand. Played now, it cannot take the trick, and someone else pays for it.</source>
        <translation>يجوز لعب {card}، لكنك ستحتفظ ب{other}. إن رميت هذه الورقة الآن فلن تأخذ الأكلة، وسيدفع غيرك ثمنها.</translation>
    </message>
    <message>
        <source>Close! The {card} costs the same as the {other}, but the higher card is more likely to take a trick later.</source>
        <translation>اقتربت! ثمن {card} مثل ثمن {other}، لكن الورقة الأعلى أقرب إلى أن تأخذ أكلة لاحقًا.</translation>
    </message>
    <message>
        <source>The {card} is allowed, but you would still hold other cards of its suit. Look for the suit in which you have just one.</source>
        <translation>يجوز لعب {card}، لكن ستبقى معك أوراق أخرى من النوع نفسه. ابحث عن النوع الذي معك منه ورقة واحدة.</translation>
    </message>
    <message>
        <source>Somebody still holds the {other}, and could beat your {card} with it.</source>
        <translation>مع أحدهم {other}، فقد يأكل فوق {card}.</translation>
    </message>
    <message>
        <source>Somebody holds the {other}, and could duck under your {card} with it. You have a card that is lower than all the rest of its suit.</source>
        <translation>مع أحدهم {other}، فقد يهرب تحت {card}. معك ورقة أصغر من كل أوراق نوعها.</translation>
    </message>
    <message>
        <source>The {card} fits, but none of your own cards is waiting behind it. Hold it back, and the others must wait.</source>
        <translation>يجوز تنزيل {card}، لكن لا شيء من ورقك ينتظر خلف هذه الورقة. احبسها ليضطرّ الآخرون إلى الانتظار.</translation>
    </message>
    <message>
        <source>The {card} has too few low cards to guard it. You could be forced to take it yourself, and pay twice.</source>
        <translation>ليس معك من الصغار ما يكفي لحماية {card}. قد تُجبَر على أكل هذه الورقة بنفسك، فتدفع الضعف.</translation>
    </message>
    <message>
        <source>You never have to double. But the {card} has plenty of low cards to guard it, so it is worth the risk: click it first.</source>
        <translation>لست مجبرًا على التدبيل. لكن معك صغار كثيرة تحمي {card}، فالورقة تستحق المخاطرة: انقر عليها أولًا.</translation>
    </message>
    <message>
        <source>You may name that one, and you will have to before your kingdom ends. But this lesson is about the contract in which every trick costs.</source>
        <translation>لك أن تختار هذا الطلب، ولا بد أن تلعبه قبل أن تنتهي مملكتك. لكن هذا الدرس عن الطلب الذي تُحسب فيه كل أكلة.</translation>
    </message>
    <message>
        <source>Careful: the {other} is doubled and plays after you. It would drop under your {card}, and you would pay for it twice.</source>
        <translation>انتبه: من يلعب بعدك دبّل {other}. إن لعبت {card} رمى ورقته تحت ورقتك، فتدفع الضعف.</translation>
    </message>
    <message>
        <source>This trick is your partner&apos;s, so your own side would pay for the {card}. Keep it for a rival&apos;s trick.</source>
        <translation>هذه الأكلة لشريكك، فسيدفع فريقك ثمن {card}. احتفظ بهذه الورقة لأكلة يأخذها خصم.</translation>
    </message>
    <message>
        <source>The {card} adds nothing to this trick, but neither does the {other}, which is more likely to take a trick later.</source>
        <translation>لا غرامة على {card}، ولا على {other} أيضًا، والورقة الأعلى أقرب إلى أن تأخذ أكلة لاحقًا.</translation>
    </message>
    <message>
        <source>The {card} would let out a long run of other players&apos; cards. Your other choice gives less away.</source>
        <translation>إن نزّلت {card} فتحت صفًّا طويلًا من أوراق غيرك. خيارك الآخر يفتح أقل.</translation>
    </message>
    <message>
        <source>The {card} opens the way to the {other}, and a rival holds that. See which 2s lie at your partner&apos;s seat.</source>
        <translation>إن نزّلت {card} فتحت الطريق إلى {other}، وهذه الورقة مع خصم. انظر إلى المكشوف أمام شريكك.</translation>
    </message>
    <message>
        <source>Play your first game</source>
        <translation>العب لعبتك الأولى</translation>
    </message>
    <message>
        <source>Play one Classic kingdom</source>
        <translation>العب مملكة كلاسيكية واحدة</translation>
    </message>
    <message>
        <source>Play with a partner</source>
        <translation>العب مع شريك</translation>
    </message>
    <message>
        <source>Back to the home page</source>
        <translation>العودة إلى الصفحة الرئيسية</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>That is the first deal of a game: thirteen tricks, and only the Sheikh counts. It has one rule of its own: nobody may lead a heart while holding another suit.</source>
        <translation>هذه أولى جولات اللعبة: ثلاث عشرة أكلة، لا يُحسب فيها إلا الشيخ. ولها قاعدة خاصة: لا يجوز أن تبدأ بالكبة ومعك نوع آخر.</translation>
    </message>
    <message>
        <source>That is the second deal. Duck the tricks that have a queen in them, and give your own queens away.</source>
        <translation>هذه هي الجولة الثانية. اهرب من كل أكلة فيها بنت، وتخلّص من بناتك.</translation>
    </message>
    <message>
        <source>That is the third deal. Duck as high as you can, and throw high diamonds when you are out of a suit.</source>
        <translation>هذه هي الجولة الثالثة. اهرب بأعلى ورقة ممكنة، وارمِ كبار الديناري متى قطعت نوعًا.</translation>
    </message>
    <message>
        <source>Those four deals are a Standard game. Lose little in the first three, earn a lot in the last, and you win. You are ready to play!</source>
        <translation>هذه الجولات الأربع هي اللعبة القياسية. اخسر قليلًا في الثلاث الأولى، واربح كثيرًا في الأخيرة، تفُز. أنت جاهز للّعب!</translation>
    </message>
    <message>
        <source>A Classic kingdom has five contracts: King of Hearts, Queens, Diamonds, Ltoosh and Trix. When all are used, the next player owns a kingdom.</source>
        <translation>في المملكة الكلاسيكية خمسة طلبات: شيخ الكبة والبنات والديناري واللطوش وتركس. فإذا لُعبت كلها انتقلت المملكة إلى اللاعب التالي.</translation>
    </message>
    <message>
        <source>Open the way for your own cards, and hold back those that others are waiting for, as long as you have something else to lay.</source>
        <translation>افتح الطريق لأوراقك، واحبس ما ينتظره غيرك ما دام معك شيء آخر تنزّله.</translation>
    </message>
    <message>
        <source>Now you know every contract. In the kingdom games the highest total wins, and you can play them alone or with a partner.</source>
        <translation>صرت تعرف الطلبات كلها. في ألعاب الممالك يفوز صاحب أعلى مجموع، ويمكنك أن تلعبها وحدك أو مع شريك.</translation>
    </message>
    <message>
        <source>Each of the four players puts down one card, and those four cards are a trick. The first card sets the suit, and you must follow it if you can.</source>
        <translation>يلعب كل واحد من الأربعة ورقة، وهذه الأوراق الأربع هي الأكلة. الورقة الأولى تحدّد النوع، وعليك أن تلعب منه إن كان معك.</translation>
    </message>
    <message>
        <source>Clubs are led. Click one of your clubs: the bright cards.</source>
        <translation>البداية بالسباتي. انقر على ورقة سباتي من أوراقك المضيئة.</translation>
    </message>
    <message>
        <source>The highest card of the led suit takes the trick: yours. From the top come ace, king, queen, jack, then ten down to two. In this deal a trick costs nothing unless the king of hearts is in it.</source>
        <translation>أعلى ورقة من نوع البداية تأخذ الأكلة، فهي لك. الأكبر هو الآس، ثم الشيخ فالبنت فالشب، ثم من العشرة إلى الاثنين. وفي هذه الجولة لا تكلّفك الأكلة شيئًا ما لم يكن فيها شيخ الكبة.</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads to the next. You hold the king of hearts, the Sheikh, who costs his taker {king}. Running out of a suit will let you get rid of him.</source>
        <translation>من يأخذ الأكلة يبدأ التي بعدها. معك شيخ الكبة، وهو يكلّف من يأكله {king}. إذا قطعت نوعًا، أي لم يبقَ معك منه شيء، أمكنك أن تتخلّص منه.</translation>
    </message>
    <message>
        <source>Lead your only diamond.</source>
        <translation>ابدأ بورقة الديناري الوحيدة معك.</translation>
    </message>
    <message>
        <source>{name} takes the trick, and you have no diamonds left.</source>
        <translation>الأكلة من نصيب {name}، ولم يبقَ معك ديناري.</translation>
    </message>
    <message>
        <source>Diamonds are led again, and you have none, so you may play any card. A card of another suit never takes the trick, however high it is.</source>
        <translation>البداية بالديناري مرة أخرى وليس معك منه، فلك أن تلعب ما تشاء. والورقة التي من نوع آخر لا تأخذ الأكلة أبدًا، مهما كانت كبيرة.</translation>
    </message>
    <message>
        <source>Throw the king of hearts on this trick.</source>
        <translation>ارمِ شيخ الكبة على هذه الأكلة.</translation>
    </message>
    <message>
        <source>Well played! {name} takes the trick, and the Sheikh with it: {points}.</source>
        <translation>أحسنت! الأكلة من نصيب {name}، ومعها الشيخ: {points}.</translation>
    </message>
    <message>
        <source>In this deal each queen costs its taker {queen}, and one is falling in this trick. To follow suit with a card that loses is called ducking.</source>
        <translation>في هذه الجولة تكلّف كل بنت من يأكلها {queen}، وفي هذه الأكلة واحدة منهن. أن تلعب من النوع ورقة لا تأخذ الأكلة: هذا هو الهروب.</translation>
    </message>
    <message>
        <source>Duck: play a spade lower than the king.</source>
        <translation>اهرب: العب من البستوني ورقة أصغر من الشيخ.</translation>
    </message>
    <message>
        <source>{name} takes the queen: {points}. The star always marks the card that is winning the trick.</source>
        <translation>البنت من نصيب {name}: {points}. النجمة تدلّك دائمًا على الورقة التي تأخذ الأكلة.</translation>
    </message>
    <message>
        <source>A queen in your hand is a danger, because she may take a trick herself. Under a king or an ace of her suit, she cannot.</source>
        <translation>البنت في يدك خطر، فقد تأخذ الأكلة بنفسها. أما تحت الشيخ أو الآس من نوعها فلا تستطيع.</translation>
    </message>
    <message>
        <source>Get rid of your queen while it is safe.</source>
        <translation>تخلّص من البنت ما دام ذلك آمنًا.</translation>
    </message>
    <message>
        <source>Exactly. The ace wins, so {name} pays for your queen: {points}.</source>
        <translation>بالضبط. الآس يأخذ الأكلة، فتُحسب بنتك على {name}: {points}.</translation>
    </message>
    <message>
        <source>In this deal every diamond costs {diamond}, small or large. Low cards get you out of trouble, so save them for when you need them.</source>
        <translation>في هذه الجولة تكلّف كل ورقة ديناري {diamond}، صغيرة كانت أو كبيرة. الأوراق الصغيرة تنقذك في الضيق، فاحتفظ بها لوقت الحاجة.</translation>
    </message>
    <message>
        <source>Play your highest diamond that still loses.</source>
        <translation>العب أعلى ديناري معك لا يأخذ الأكلة.</translation>
    </message>
    <message>
        <source>{name} takes four diamonds: {points}. And you still have your lowest for next time.</source>
        <translation>أربع أوراق ديناري من نصيب {name}: {points}. وما زالت أصغر أوراقك معك للمرة القادمة.</translation>
    </message>
    <message>
        <source>Spades are led, and you have none. It is a free throw: choose the card that is most likely to cost you later.</source>
        <translation>البداية بالبستوني وليس معك منه، فارمِ ما تشاء. اختر الورقة التي تخشى منها أكثر من غيرها.</translation>
    </message>
    <message>
        <source>Throw your most dangerous diamond.</source>
        <translation>ارمِ أخطر ديناري معك.</translation>
    </message>
    <message>
        <source>That king could have taken a whole trick of diamonds for you. Now {name} pays for it: {points}.</source>
        <translation>كان يمكن أن تأكل بهذا الشيخ أكلة كاملة من الديناري. والآن يُحسب على {name}: {points}.</translation>
    </message>
    <message>
        <source>In Trex everything turns around: you want tricks. From most tricks to fewest, the players earn {bonuses}.</source>
        <translation>في التركس ينقلب كل شيء: أنت تريد الأكلات. يربح اللاعبون، من أكثرهم أكلات إلى أقلّهم: {bonuses}.</translation>
    </message>
    <message>
        <source>You play last. Take the trick with the lowest card that will do it.</source>
        <translation>أنت آخر من يلعب. خذ الأكلة بأصغر ورقة تكفي لذلك.</translation>
    </message>
    <message>
        <source>The trick is yours, and you have kept your ace for another.</source>
        <translation>الأكلة لك، وبقي الآس معك لأكلة أخرى.</translation>
    </message>
    <message>
        <source>You lead now. There are no trumps in Trix, so the highest card that is left in a suit is sure to win when you lead it.</source>
        <translation>البداية لك الآن. لا طرنيب في اللعبة، فأعلى ورقة باقية من أي نوع تأخذ الأكلة حتمًا إذا بدأت بها.</translation>
    </message>
    <message>
        <source>Lead a card that nobody can beat.</source>
        <translation>ابدأ بورقة لا يغلبها أحد.</translation>
    </message>
    <message>
        <source>Two tricks out of two. The bonuses are paid after the thirteenth.</source>
        <translation>أكلتان من اثنتين. وتُوزَّع المكافآت بعد الأكلة الثالثة عشرة.</translation>
    </message>
    <message>
        <source>In the kingdom games, whoever is dealt the seven of hearts owns the first kingdom. The owner names each contract once, in any order.</source>
        <translation>في ألعاب الممالك، من تأتيه سبعة الكبة يكون صاحب المملكة الأولى. يختار كل طلب مرة واحدة، بالترتيب الذي يناسب ورقه.</translation>
    </message>
    <message>
        <source>The kingdom is yours, and your cards are mostly low. Name Ltoosh.</source>
        <translation>المملكة لك، ومعظم ورقك صغير. اختر اللطوش.</translation>
    </message>
    <message>
        <source>In Ltoosh every trick costs {trick}, whatever is in it. Low cards are just what you need.</source>
        <translation>في اللطوش تكلّف كل أكلة {trick}، مهما كان فيها. والأوراق الصغيرة هي ما تحتاج إليه.</translation>
    </message>
    <message>
        <source>The owner of the kingdom always plays first. You do not want the trick, so make the others go above you.</source>
        <translation>صاحب المملكة يبدأ دائمًا. أنت لا تريد الأكلة، فأجبر الآخرين على اللعب فوقك.</translation>
    </message>
    <message>
        <source>Lead a card that nobody can go under.</source>
        <translation>ابدأ بورقة لا يستطيع أحد أن يلعب تحتها.</translation>
    </message>
    <message>
        <source>They all had to go higher, and {name} pays for the trick: {points}.</source>
        <translation>اضطُرّ الجميع إلى اللعب فوقك، وحُسبت الأكلة على {name}: {points}.</translation>
    </message>
    <message>
        <source>Sometimes you cannot duck. Here both of your spades will win, and the trick costs the same with either.</source>
        <translation>أحيانًا لا مهرب. هنا تأخذ الأكلة بأي ورقة بستوني معك، والثمن واحد.</translation>
    </message>
    <message>
        <source>Take it with the card that you least want to keep.</source>
        <translation>خذها بالورقة التي لا تريد أن تبقى معك.</translation>
    </message>
    <message>
        <source>That costs you {points}, but your ace is gone, and the spade that you kept may still duck.</source>
        <translation>كلّفتك {points}، لكنك تخلّصت من الآس، وقد تهرب لاحقًا بورقة البستوني الباقية.</translation>
    </message>
    <message>
        <source>The Trix contract has no tricks. Each player in turn lays one card in a row of its suit, and only a jack can open a row.</source>
        <translation>لا أكلات في طلب تركس. ينزّل كل لاعب في دوره ورقة في صفّ نوعها، ولا يفتح الصفَّ إلا الشب.</translation>
    </message>
    <message>
        <source>Open the row of spades.</source>
        <translation>افتح صفّ البستوني.</translation>
    </message>
    <message>
        <source>The row is open. It grows one card at a time: up to the ace, and down to the two.</source>
        <translation>انفتح الصف. وهو يمتد ورقة بعد ورقة: صعودًا إلى الآس، ونزولًا إلى الاثنين.</translation>
    </message>
    <message>
        <source>The table marks the places where a card fits next. If you have such a card you must lay one, and if you have none you pass.</source>
        <translation>تُظهر الطاولة الأماكن التي تنتظر ورقة. إن كان معك ما يناسبها فعليك أن تنزّل ورقة، وإلا فاتك الدور.</translation>
    </message>
    <message>
        <source>Lay the card that fits.</source>
        <translation>نزّل الورقة المناسبة.</translation>
    </message>
    <message>
        <source>Good. The aim is to lay all your cards first. In the order of going out, the players earn {bonuses}.</source>
        <translation>جيد. الهدف أن تنزّل ورقك كله قبل غيرك. يربح اللاعبون بترتيب انتهائهم: {bonuses}.</translation>
    </message>
    <message>
        <source>Now you have a choice. One card leads towards low cards of your own. The other only opens the way for your rivals.</source>
        <translation>لك الآن أن تختار. إحدى الورقتين تقرّبك من أوراقك الصغيرة، والأخرى لا تفتح الطريق إلا لخصومك.</translation>
    </message>
    <message>
        <source>Lay the card that helps you.</source>
        <translation>نزّل الورقة التي تنفعك.</translation>
    </message>
    <message>
        <source>Your low spades are a step nearer. And while you hold the ten of hearts, every heart below it has to wait.</source>
        <translation>اقترب دور أوراقك الصغيرة من البستوني. وما دامت عشرة الكبة معك، فكل كبة تحتها محبوسة.</translation>
    </message>
    <message>
        <source>Before the first lead you may double the Sheikh or a queen: its taker pays twice, and you gain its value. You may have to take it yourself, unless low cards of its suit guard it.</source>
        <translation>قبل أول ورقة يمكنك أن تدبّل الشيخ أو أي بنت: من يأكلها يدفع الضعف، وتربح أنت قيمتها. وقد تأكلها بنفسك ما لم تحمِها أوراق صغيرة من نوعها.</translation>
    </message>
    <message>
        <source>Choose only the card that is well guarded, and double it.</source>
        <translation>اختر الورقة المحميّة جيدًا وحدها، ثم دبّلها.</translation>
    </message>
    <message>
        <source>Five low hearts guard your Sheikh. Everyone now knows that you hold him.</source>
        <translation>خمس أوراق كبة صغيرة تحمي شيخك. والجميع يعرف الآن أنه معك.</translation>
    </message>
    <message>
        <source>Complex is four contracts at once. The Sheikh costs {king}, each queen {queen}, each diamond {diamond} and each trick {trick}.</source>
        <translation>الكومبلكس أربعة طلبات معًا. يكلّف الشيخ {king}، وكل بنت {queen}، وكل ديناري {diamond}، وكل أكلة {trick}.</translation>
    </message>
    <message>
        <source>Play your costliest card under the ace.</source>
        <translation>العب أغلى ورقة معك تحت الآس.</translation>
    </message>
    <message>
        <source>The penalties add up. For one queen, four diamonds and the trick itself, {name} gets {points}.</source>
        <translation>الغرامات تُجمع. بنت وأربع أوراق ديناري والأكلة نفسها، كلها على {name}: {points}.</translation>
    </message>
    <message>
        <source>Clubs are led, and you have none. This is the moment that you doubled for.</source>
        <translation>البداية بالسباتي وليس معك منه. هذه هي اللحظة التي دبّلت من أجلها.</translation>
    </message>
    <message>
        <source>Make your double pay.</source>
        <translation>اربح من تدبيلك.</translation>
    </message>
    <message>
        <source>{name} takes the doubled Sheikh and the trick: {points}. You gain {gain}.</source>
        <translation>الشيخ المدبَّل والأكلة على {name}: {points}. وتربح أنت {gain}.</translation>
    </message>
    <message>
        <source>Double a card that has low cards to guard it, and drop it at the first safe chance. Keep your high cards away from the doubles of those who play after you.</source>
        <translation>دبّل الورقة التي تحميها الصغار، وارمِها عند أول فرصة آمنة. ولا تلعب كبارك فوق ورقة مدبَّلة عند من يلعب بعدك.</translation>
    </message>
    <message>
        <source>Always see whose trick it is. Throw your penalties on the rivals&apos; tricks, and your dangerous high cards on your partner&apos;s.</source>
        <translation>انظر دائمًا لمن الأكلة. ارمِ الغرامات على أكلات الخصوم، وكبارك الخطرة على أكلات شريكك.</translation>
    </message>
    <message>
        <source>To keep a block, first lay the cards that let nobody in, then those that let in the fewest. Block your rivals&apos; 2s, and open the way to your partner&apos;s.</source>
        <translation>ليدوم الحبس، نزّل أولًا ما لا يفتح لأحد، ثم ما يفتح أقل عدد من الأوراق. احبس على خصومك، وافتح الطريق لشريكك.</translation>
    </message>
    <message>
        <source>Only the lower cards of her suit guard a queen: you play them while you wait for a chance to drop her. An ace beside her is no guard, since it takes a trick itself.</source>
        <translation>لا يحمي البنتَ إلا ما هو أصغر منها في نوعها: تلعب الصغار وأنت تنتظر فرصة لرميها. أما الآس فلا يحميها، لأنه يأخذ الأكلة بنفسه.</translation>
    </message>
    <message>
        <source>Count each queen&apos;s guards, and double the one that has enough.</source>
        <translation>عُدَّ ما يحمي كل بنت، ودبّل التي يكفيها ما معها.</translation>
    </message>
    <message>
        <source>Four low clubs guard your queen. Now look round the table: the player after you has doubled the queen of hearts.</source>
        <translation>أربع أوراق سباتي صغيرة تحمي بنتك. والآن انظر إلى الطاولة: بنت الكبة مدبَّلة عند من يلعب بعدك.</translation>
    </message>
    <message>
        <source>An early trick is often a good time to be rid of an ace. Not this one: the doubled queen of hearts plays after you, and is waiting for a higher card.</source>
        <translation>الأكلات الأولى فرصة جيدة غالبًا للتخلّص من الآس، إلا هذه: بنت الكبة المدبَّلة تأتي بعدك، وتنتظر ورقة أعلى منها.</translation>
    </message>
    <message>
        <source>Play a heart that cannot catch her.</source>
        <translation>العب ورقة كبة لا تنزل البنت تحتها.</translation>
    </message>
    <message>
        <source>The queen had nothing to go under, so she has stayed where she is, with one guard fewer.</source>
        <translation>لم تجد البنت ما تنزل تحته، فبقيت مكانها، ونقصت حمايتها ورقة.</translation>
    </message>
    <message>
        <source>A double pays only once the card has gone to a rival. Guards are for waiting, so when a safe chance comes, do not wait for another.</source>
        <translation>لا يربح التدبيل حتى يأكل الورقةَ خصم. الصغار للانتظار فقط، فإذا جاءت فرصة آمنة فلا تنتظر غيرها.</translation>
    </message>
    <message>
        <source>The ace of clubs is on the table. Take your chance.</source>
        <translation>آس السباتي على الطاولة. اغتنم الفرصة.</translation>
    </message>
    <message>
        <source>{name} pays twice for your queen: {points}. You gain {gain}.</source>
        <translation>بنتك المدبَّلة من نصيب {name}: {points}. وتربح أنت {gain}.</translation>
    </message>
    <message>
        <source>Your partner sits opposite you, and the two of you share one score. This trick is your partner&apos;s, so any penalty that you throw on it is your own.</source>
        <translation>شريكك يجلس قبالتك، ونقاطكما واحدة. هذه الأكلة لشريكك، فكل غرامة ترميها عليها تُحسب عليك.</translation>
    </message>
    <message>
        <source>You have no clubs. Throw your highest card that costs nothing.</source>
        <translation>ليس معك سباتي. ارمِ أعلى ورقة معك لا غرامة عليها.</translation>
    </message>
    <message>
        <source>Your side pays only for the trick: {points}. And that lone ace can no longer take one.</source>
        <translation>لا يدفع فريقك إلا ثمن الأكلة: {points}. وتخلّصت من آس وحيد كان سيأكل.</translation>
    </message>
    <message>
        <source>Before you throw a card, see who is winning. This time a rival has gone above your partner, and only the other rival is still to play.</source>
        <translation>قبل أن ترمي، انظر لمن الأكلة. هذه المرة لعب خصم فوق شريكك، ولم يبقَ بعدك إلا الخصم الآخر.</translation>
    </message>
    <message>
        <source>This trick is sure to be theirs. Make it cost.</source>
        <translation>الأكلة لهم حتمًا. اجعلها غالية.</translation>
    </message>
    <message>
        <source>{name} takes the Sheikh and the trick for the other side: {points}.</source>
        <translation>الشيخ والأكلة من نصيب {name}، على الفريق الآخر: {points}.</translation>
    </message>
    <message>
        <source>You play last, and your partner is winning. Your side pays for this trick whichever of you takes it, so there is nothing to gain by ducking.</source>
        <translation>أنت آخر من يلعب، والأكلة لشريكك. سيدفع فريقك ثمنها أيًّا كان من يأخذها منكما، فلا فائدة من الهروب.</translation>
    </message>
    <message>
        <source>Be rid of your highest heart.</source>
        <translation>تخلّص من أعلى كبة معك.</translation>
    </message>
    <message>
        <source>It costs your side the same, {points}, and you have kept your lowest heart to duck with.</source>
        <translation>الثمن على فريقك هو نفسه: {points}، وبقيت معك أصغر كبة لتهرب بها.</translation>
    </message>
    <message>
        <source>This deal is half over. Your 8 of diamonds holds up six cards, and none is yours. You must lay a card whenever you can, so a block lasts only while you have others to lay.</source>
        <translation>مضى نصف هذه الجولة. ثمانية الديناري معك تحبس ست أوراق ليس لك منها شيء. والتنزيل واجب متى أمكن، فلا يدوم الحبس إلا ما دام معك غيرها.</translation>
    </message>
    <message>
        <source>Lay the card that lets nobody else in.</source>
        <translation>نزّل الورقة التي لا تفتح لأحد غيرك.</translation>
    </message>
    <message>
        <source>The next spade up is your own king, so you have given nothing away, and you have a card ready for your next turn.</source>
        <translation>الورقة التالية في البستوني شيخك أنت، فلم تفتح لأحد، وصار معك ما تنزّله في دورك القادم.</translation>
    </message>
    <message>
        <source>Now both of the cards that fit let somebody in. Count what waits behind each of them.</source>
        <translation>الآن كلتا الورقتين تفتح لغيرك. عُدَّ ما ينتظر خلف كل واحدة.</translation>
    </message>
    <message>
        <source>Give up the block that holds the fewest cards.</source>
        <translation>فكَّ الحبس عن أقل عدد من الأوراق.</translation>
    </message>
    <message>
        <source>Only the ace was behind your king. The six low diamonds must wait another round.</source>
        <translation>لم يكن خلف شيخك إلا الآس. وتبقى أوراق الديناري الست محبوسة دورًا آخر.</translation>
    </message>
    <message>
        <source>With partners the 2s lie face up, and each shows who needs a row opened to its very end. Your partner, who has just had to pass, holds the 2 of spades.</source>
        <translation>في الشراكة تُكشف أوراق الاثنين، فتعرف من يحتاج إلى فتح كل صف حتى آخره. اثنان البستوني مع شريكك، وقد فاته الدور للتوّ.</translation>
    </message>
    <message>
        <source>Open your partner&apos;s row, and keep your rival&apos;s shut.</source>
        <translation>افتح صفّ شريكك، وأبقِ صفّ خصمك محبوسًا.</translation>
    </message>
    <message>
        <source>Your partner&apos;s 2 is a step nearer. The rival with the 2 of diamonds cannot go out until you lay your 8.</source>
        <translation>اقترب دور الاثنين التي مع شريكك. أما الخصم الذي معه اثنان الديناري فلن يخلّص حتى تنزّل الثمانية.</translation>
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
        <translation>صاحب الأكلة: {name}</translation>
    </message>
    <message>
        <source>Nobody asks for a redeal</source>
        <translation>لم يطلب أحد إعادة التوزيع</translation>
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
        <source>You show your hand, so the cards are dealt again</source>
        <translation>كشفت ورقك، فيُعاد التوزيع</translation>
    </message>
    <message>
        <source>{name} shows this hand, so the cards are dealt again</source>
        <translation>هذا ورق {name} مكشوفًا، فيُعاد التوزيع</translation>
    </message>
    <message>
        <source>Your hand allows no redeal. Everyone is asked, so that nobody can tell.</source>
        <translation>ورقك لا يجيز إعادة التوزيع. يُسأل الجميع كي لا يعرف أحد ذلك.</translation>
    </message>
    <message>
        <source>With these twos you may show your hand, and have the cards dealt again.</source>
        <translation>بهذه الاثنينات يجوز أن تكشف ورقك ليُعاد التوزيع.</translation>
    </message>
    <message>
        <source>Your king of hearts has no guard. You may show your hand, and have the cards dealt again.</source>
        <translation>شيخ الكبة معك بلا حماية. يجوز أن تكشف ورقك ليُعاد التوزيع.</translation>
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
        <translation>ورقة لا يجوز لعبها</translation>
    </message>
    <message>
        <source>can be played</source>
        <translation>ورقة يجوز لعبها</translation>
    </message>
    <message>
        <source>can be doubled</source>
        <translation>ورقة يمكن تدبيلها</translation>
    </message>
    <message>
        <source>shows the {card}</source>
        <translation>على المكشوف {card}</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>الموزّع</translation>
    </message>
    <message>
        <source>away</source>
        <translation>غياب مؤقت</translation>
    </message>
    <message>
        <source>this deal {points}</source>
        <translation>هذه الجولة {points}</translation>
    </message>
    <message>
        <source>{suit}: complete</source>
        <translation>{suit}: اكتمل الصف</translation>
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
        <source>The disk is nearly full</source>
        <translation>القرص يكاد يمتلئ</translation>
    </message>
    <message>
        <source>Trix has made a little room, and everything is saved. Free some space soon.</source>
        <translation>أفسح تركس مساحة صغيرة، وكل شيء محفوظ. أفرغ بعض المساحة قريبًا.</translation>
    </message>
    <message>
        <source>The disk is full, or this file cannot be written. You can play on: everything is saved as soon as it can be, and Trix asks before it closes unsaved.</source>
        <translation>القرص ممتلئ، أو تتعذّر الكتابة في هذا الملف. يمكنك متابعة اللعب: يُحفظ كل شيء حالما يمكن ذلك، ولن يُغلق تركس دون حفظ قبل أن يسألك.</translation>
    </message>
    <message>
        <source>The damaged file is kept here.</source>
        <translation>الملف التالف محفوظ هنا.</translation>
    </message>
    <message>
        <source>A saved game is damaged</source>
        <translation>إحدى الألعاب المحفوظة تالفة</translation>
    </message>
    <message>
        <source>It cannot be opened. It is kept, and your chips do not change.</source>
        <translation>يتعذّر فتحها. تبقى محفوظة، ولا تتغيّر فيشك.</translation>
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
        <source>No game could be read, and there was no automatic backup. If you have made a backup, choose Restore in Settings.</source>
        <translation>تعذّرت قراءة أي لعبة، ولم تكن هناك نسخة احتياطية تلقائية. إن كانت لديك نسخة فاختر «استعادة» من الإعدادات.</translation>
    </message>
    <message>
        <source>Trix has repaired them. You have {games} and {chips}.</source>
        <translation>أصلحها تركس. لديك الآن: {games}، {chips}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be recovered.</source>
        <translation>
            <numerusform>لم تضِع أي لعبة.</numerusform>
            <numerusform>تعذّر استرجاع لعبة واحدة.</numerusform>
            <numerusform>تعذّر استرجاع لعبتين.</numerusform>
            <numerusform>تعذّر استرجاع %Ln ألعاب.</numerusform>
            <numerusform>تعذّر استرجاع %Ln لعبة.</numerusform>
            <numerusform>تعذّر استرجاع %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to your chips could not be recovered.</source>
        <translation>
            <numerusform>لم يضِع أي تغيير في فيشك.</numerusform>
            <numerusform>تعذّر استرجاع تغيير واحد في فيشك.</numerusform>
            <numerusform>تعذّر استرجاع تغييرين في فيشك.</numerusform>
            <numerusform>تعذّر استرجاع %Ln تغييرات في فيشك.</numerusform>
            <numerusform>تعذّر استرجاع %Ln تغييرًا في فيشك.</numerusform>
            <numerusform>تعذّر استرجاع %Ln تغيير في فيشك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>لم يضِع شيء.</translation>
    </message>
    <message>
        <source>There was no backup, so whatever could not be read is missing.</source>
        <translation>لم تكن هناك نسخة احتياطية، فضاع ما تعذّرت قراءته.</translation>
    </message>
    <message>
        <source>What you played after the last backup ({when}) may be missing.</source>
        <translation>قد يكون ضاع ما لعبته بعد آخر نسخة احتياطية ({when}).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>لا ألعاب</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>%Ln ألعاب</numerusform>
            <numerusform>%Ln لعبة</numerusform>
            <numerusform>%Ln لعبة</numerusform>
        </translation>
    </message>
    <message>
        <source>Your latest plays are not saved</source>
        <translation>آخر ما لعبته غير محفوظ</translation>
    </message>
    <message>
        <source>If you go on, they are lost, with any chips that they won. To keep them, free some space and try again, or choose Back up in Settings and pick another disk.</source>
        <translation>إن تابعت ضاع، ومعه ما ربحته فيه من فيش. للاحتفاظ به أفرغ بعض المساحة وحاول من جديد، أو اختر «نسخ احتياطي» من الإعدادات واحفظه على قرص آخر.</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>تابع دون حفظ</translation>
    </message>
    <message>
        <source>Some players may have been replaced</source>
        <translation>ربما استُبدل بعض اللاعبين</translation>
    </message>
    <message>
        <source>To go back to what was here before, restore this file.</source>
        <translation>للعودة إلى ما كان هنا من قبل، استعِد هذا الملف.</translation>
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
        <source>You have no seat in it, so this costs you nothing, but it cannot be undone.</source>
        <translation>لا مقعد لك فيها، فلا يكلّفك هذا شيئًا، لكن لا رجوع عنه.</translation>
    </message>
    <message>
        <source>Only this first attempt counts. Any later one at these cards is practice.</source>
        <translation>لا تُحتسب إلا هذه المحاولة الأولى، وكل محاولة بعدها بهذه الأوراق تمرين.</translation>
    </message>
    <message>
        <source>Its table was gone, so this costs you no chips, but it cannot be undone.</source>
        <translation>انقطعت طاولتها، فلا يكلّفك هذا أي فيش، لكن لا يمكن التراجع عنه.</translation>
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
    <name>odds</name>
    <message>
        <source>almost never</source>
        <translation>نادرًا جدًا</translation>
    </message>
    <message>
        <source>never</source>
        <translation>مستحيل</translation>
    </message>
    <message>
        <source>nearly every time</source>
        <translation>في كل مرة تقريبًا</translation>
    </message>
    <message>
        <source>every time</source>
        <translation>حتمًا</translation>
    </message>
    <message>
        <source>half the time</source>
        <translation>في نصف المرات</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s) in {all}</source>
        <translation>
            <numerusform>%Ln مرة من {all}</numerusform>
            <numerusform>مرة من {all}</numerusform>
            <numerusform>مرتين من {all}</numerusform>
            <numerusform>%Ln مرات من {all}</numerusform>
            <numerusform>%Ln مرة من {all}</numerusform>
            <numerusform>%Ln مرة من {all}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pad</name>
    <message>
        <source>King of Hearts</source>
        <translation>شيخ الكبة</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>البنات</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>الديناري</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>الأكلات</translation>
    </message>
    <message>
        <source>Higher face value</source>
        <translation>قيمة الورق الأعلى</translation>
    </message>
    <message>
        <source>Out first</source>
        <translation>أول من خلّص</translation>
    </message>
    <message>
        <source>Out second</source>
        <translation>ثاني من خلّص</translation>
    </message>
    <message>
        <source>Out third</source>
        <translation>ثالث من خلّص</translation>
    </message>
    <message>
        <source>Out last</source>
        <translation>آخر من خلّص</translation>
    </message>
    <message>
        <source>Doubled cards</source>
        <translation>الورق المدبّل</translation>
    </message>
    <message>
        <source>Doubled by</source>
        <translation>من دبّل</translation>
    </message>
    <message>
        <source>Taken by</source>
        <translation>من أكل</translation>
    </message>
    <message>
        <source>Its trick led by</source>
        <translation>من بدأ الأكلة</translation>
    </message>
    <message>
        <source>{topic} add up to {count}, but a deal has only {most}.</source>
        <translation>مجموع {topic} {count}، وفي الجولة {most} فقط.</translation>
    </message>
    <message>
        <source>{topic} add up to only {count}, but a deal has {most}.</source>
        <translation>مجموع {topic} {count} فقط، وفي الجولة {most}.</translation>
    </message>
    <message>
        <source>{name} cannot go out twice.</source>
        <translation>تكرّر اسم {name}، ولا أحد يخلّص مرتين.</translation>
    </message>
    <message>
        <source>A doubled card taken by {side} is not counted under {topic}.</source>
        <translation>عند {side} ورقة مدبّلة لم تُحسب في عدد {topic}.</translation>
    </message>
    <message>
        <source>The penalty cards of {side} need more tricks. A trick holds four.</source>
        <translation>أكلات {side} لا تتّسع لكل هذا الورق، ففي الأكلة أربع أوراق.</translation>
    </message>
    <message>
        <source>The queen of diamonds is a diamond too, so somebody has both a queen and a diamond.</source>
        <translation>بنت الديناري تُحسب مع الديناري أيضًا، فلا بدّ من لاعب عنده بنت وديناري معًا.</translation>
    </message>
    <message>
        <source>Some of the deal is still to be filled in.</source>
        <translation>ما زالت في الجولة خانات فارغة.</translation>
    </message>
    <message>
        <source>This kingdom has already had that contract.</source>
        <translation>سبق هذا الطلب في هذه المملكة.</translation>
    </message>
    <message>
        <source>Someone else has just written or changed this deal.</source>
        <translation>سجّل شخص آخر هذه الجولة أو عدّلها قبل لحظة.</translation>
    </message>
    <message>
        <source>The pad has gone on to another game.</source>
        <translation>انتقل الدفتر إلى لعبة أخرى.</translation>
    </message>
    <message>
        <source>Filled in by the pad</source>
        <translation>أكمله الدفتر</translation>
    </message>
    <message>
        <source>Show its deals</source>
        <translation>اعرض جولاتها</translation>
    </message>
    <message>
        <source>Correct this deal</source>
        <translation>صحّح هذه الجولة</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>اللاعب {number}</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>First kingdom</source>
        <translation>المملكة الأولى</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>الموزّع الأول</translation>
    </message>
    <message>
        <source>Dealer: {name}</source>
        <translation>الموزّع: {name}</translation>
    </message>
    <message>
        <source>First place: {names}</source>
        <translation>المركز الأول: {names}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
</context>
<context>
    <name>phone</name>
    <message>
        <source>You can join again while the table is open.</source>
        <translation>يمكنك الانضمام ثانيةً ما دامت الطاولة مفتوحة.</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>هل تغادر الطاولة؟</translation>
    </message>
    <message>
        <source>Paste the invitation&apos;s link</source>
        <translation>الصق رابط الدعوة</translation>
    </message>
    <message>
        <source>Give a seat</source>
        <translation>أعطِ مقعدًا</translation>
    </message>
    <message>
        <source>Here with no seat: {names}</source>
        <translation>هنا بلا مقعد: {names}</translation>
    </message>
    <message>
        <source>Which seat does {name} take?</source>
        <translation>أي مقعد تعطي {name}؟</translation>
    </message>
    <message>
        <source>You take the seat of {name} when this deal ends.</source>
        <translation>تأخذ مقعد {name} حين تنتهي هذه الجولة.</translation>
    </message>
    <message>
        <source>Choose a seat to play.</source>
        <translation>اختر مقعدًا لتلعب.</translation>
    </message>
    <message>
        <source>To play, ask any player to give you a seat.</source>
        <translation>لتلعب، اطلب من أي لاعب أن يعطيك مقعدًا.</translation>
    </message>
    <message>
        <source>To play, ask {name} to give you a seat.</source>
        <translation>لتلعب، اطلب مقعدًا من {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %Ln player(s) to come back.</source>
        <translation>
            <numerusform>لا ننتظر أحدًا.</numerusform>
            <numerusform>بانتظار عودة لاعب واحد.</numerusform>
            <numerusform>بانتظار عودة لاعبَين.</numerusform>
            <numerusform>بانتظار عودة %Ln لاعبين.</numerusform>
            <numerusform>بانتظار عودة %Ln لاعبًا.</numerusform>
            <numerusform>بانتظار عودة %Ln لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>While you were away</source>
        <translation>في غيابك</translation>
    </message>
    <message>
        <source>{contract} has ended. Your score:</source>
        <translation>انتهت جولة {contract}. نتيجتك:</translation>
    </message>
    <message>
        <source>Your game ended while you were away.</source>
        <translation>انتهت لعبتك في غيابك.</translation>
    </message>
    <message>
        <source>The terms have changed. Accept them again to play.</source>
        <translation>تغيّرت خيارات الطاولة. اقبلها من جديد لتلعب.</translation>
    </message>
    <message>
        <source>The game began before you had accepted its terms.</source>
        <translation>بدأت اللعبة قبل أن تقبل خيارات الطاولة.</translation>
    </message>
    <message>
        <source>You left this game, so it moves no more of your chips.</source>
        <translation>غادرت هذه اللعبة من قبل، فلن تتغيّر فيشك بنتيجتها.</translation>
    </message>
    <message>
        <source>This seat is lent to you, so your chips do not move.</source>
        <translation>هذا المقعد مُعار لك، فلا تربح فيشًا ولا تخسر.</translation>
    </message>
    <message>
        <source>The seat has gone back to its player.</source>
        <translation>عاد المقعد إلى صاحبه.</translation>
    </message>
    <message>
        <source>{contract} was named for you</source>
        <translation>اختير عنك طلب {contract}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) played for you:</source>
        <translation>
            <numerusform>لم تُلعب عنك أي ورقة:</numerusform>
            <numerusform>لُعبت عنك ورقة:</numerusform>
            <numerusform>لُعبت عنك ورقتان:</numerusform>
            <numerusform>لُعبت عنك %Ln أوراق:</numerusform>
            <numerusform>لُعبت عنك %Ln ورقة:</numerusform>
            <numerusform>لُعبت عنك %Ln ورقة:</numerusform>
        </translation>
    </message>
    <message>
        <source>The pad is closed on its computer.</source>
        <translation>الدفتر مغلق على جهاز المضيف.</translation>
    </message>
    <message>
        <source>Tap a deal to correct it.</source>
        <translation>المس جولة لتصحيحها.</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>لم تُرسل بعد</translation>
    </message>
    <message>
        <source>Leaving now costs you no chips.</source>
        <translation>المغادرة الآن لا تكلّفك أي فيشة.</translation>
    </message>
    <message>
        <source>You return to the table automatically as soon as it answers.</source>
        <translation>تعود إلى الطاولة تلقائيًا حالما تستجيب.</translation>
    </message>
    <message>
        <source>If the host comes back, you return to your seat automatically.</source>
        <translation>إذا عاد المضيف عدت إلى مقعدك تلقائيًا.</translation>
    </message>
    <message>
        <source>Check your internet. If the host has sent a new invitation, open that.</source>
        <translation>تأكد من الإنترنت عندك. وإن أرسل المضيف دعوة جديدة فافتحها.</translation>
    </message>
    <message>
        <source>Check that this phone is on the host&apos;s Wi-Fi.</source>
        <translation>تأكد أن هذا الهاتف على شبكة الواي فاي التي عليها المضيف.</translation>
    </message>
    <message>
        <source>If the host opens yours again, join it to get your seat back.</source>
        <translation>إن فتح المضيف طاولتك من جديد فانضمّ إليها لتعود إلى مقعدك.</translation>
    </message>
    <message>
        <source>Join the new table</source>
        <translation>انضم إلى الطاولة الجديدة</translation>
    </message>
    <message>
        <source>Another table is open here now</source>
        <translation>هنا الآن طاولة أخرى</translation>
    </message>
    <message>
        <source>Your chips have not moved.</source>
        <translation>لم تتغيّر فيشك.</translation>
    </message>
    <message>
        <source>The next game: {terms}</source>
        <translation>اللعبة التالية: {terms}</translation>
    </message>
    <message>
        <source>Name {contract}</source>
        <translation>اطلب {contract}</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>اختر طلبًا</translation>
    </message>
    <message>
        <source>Play the {card}</source>
        <translation>العب {card}</translation>
    </message>
    <message>
        <source>The code is the six digits on the host&apos;s screen.</source>
        <translation>الرمز هو الأرقام الستة الظاهرة على شاشة المضيف.</translation>
    </message>
    <message>
        <source>The table is full. Try again when someone has left.</source>
        <translation>الطاولة مكتملة. حاول ثانيةً بعد أن يغادر أحد.</translation>
    </message>
    <message>
        <source>The host&apos;s Trix has changed. Reload this page.</source>
        <translation>تغيّر إصدار تركس عند المضيف. أعد تحميل هذه الصفحة.</translation>
    </message>
    <message>
        <source>The host does not answer. Check that the table is open, and that you are on the same Wi-Fi.</source>
        <translation>المضيف لا يجيب. تأكد أن الطاولة مفتوحة، وأنك على شبكة الواي فاي نفسها.</translation>
    </message>
    <message>
        <source>This phone is offline</source>
        <translation>هذا الهاتف غير متصل بالشبكة</translation>
    </message>
</context>
<context>
    <name>quips</name>
    <message>
        <source>Welcome! The coffee&apos;s on.</source>
        <translation>أهلا وسهلا، القهوة عالنار</translation>
    </message>
    <message>
        <source>Doubled, and bitter as my coffee.</source>
        <translation>مدبّل ومُرّ متل قهوتي</translation>
    </message>
    <message>
        <source>Ah well. Spilt coffee is lucky.</source>
        <translation>معليش، دلق القهوة خير</translation>
    </message>
    <message>
        <source>Enjoy! It&apos;s on the house.</source>
        <translation>صحتين! هاي ضيافة منّي</translation>
    </message>
    <message>
        <source>Not a drop spilt.</source>
        <translation>ولا نقطة اندلقت</translation>
    </message>
    <message>
        <source>Bless your hands, partner.</source>
        <translation>يسلموا هالإيدين</translation>
    </message>
    <message>
        <source>For me? You shouldn&apos;t have.</source>
        <translation>إلي أنا؟ ليش هالعذاب!</translation>
    </message>
    <message>
        <source>All done. Who&apos;s for coffee?</source>
        <translation>خلّصت. مين بدّو قهوة؟</translation>
    </message>
    <message>
        <source>My coffee&apos;s going cold here.</source>
        <translation>بردت قهوتي وأنا ناطرة</translation>
    </message>
    <message>
        <source>Now that&apos;s hospitality!</source>
        <translation>هيك الضيافة ولّا بلاش!</translation>
    </message>
    <message>
        <source>No more coffee for anyone.</source>
        <translation>ما عاد في قهوة لحدا</translation>
    </message>
    <message>
        <source>A jasmine evening to you all.</source>
        <translation>مسا الفلّ والياسمين</translation>
    </message>
    <message>
        <source>Oh, my poor heart.</source>
        <translation>يا ويلي على قلبي</translation>
    </message>
    <message>
        <source>Every rose has its thorn.</source>
        <translation>ما في ورد بلا شوك</translation>
    </message>
    <message>
        <source>So sorry. I did warn you.</source>
        <translation>لا تواخذونا، أنا نبّهت</translation>
    </message>
    <message>
        <source>Like a breeze.</source>
        <translation>مرقت متل النسمة</translation>
    </message>
    <message>
        <source>How very kind, partner.</source>
        <translation>كلّك ذوق والله</translation>
    </message>
    <message>
        <source>Flowers would have been nicer.</source>
        <translation>لو وردة كان أحلى</translation>
    </message>
    <message>
        <source>Do excuse me, everyone.</source>
        <translation>عن إذنكن يا جماعة</translation>
    </message>
    <message>
        <source>I&apos;m wilting over here.</source>
        <translation>دبلت وأنا ناطرة</translation>
    </message>
    <message>
        <source>Oh, how lovely!</source>
        <translation>يا عيني عاللطافة!</translation>
    </message>
    <message>
        <source>That wasn&apos;t very nice.</source>
        <translation>هيك بزعل والله</translation>
    </message>
    <message>
        <source>One game, and then bed.</source>
        <translation>دقّ واحد وبنام</translation>
    </message>
    <message>
        <source>Well, that woke me up.</source>
        <translation>هلّق طار النوم</translation>
    </message>
    <message>
        <source>I only shut my eyes a second.</source>
        <translation>غفيت ثانية بس!</translation>
    </message>
    <message>
        <source>Sweet dreams.</source>
        <translation>تصبحوا على خير</translation>
    </message>
    <message>
        <source>Even half asleep!</source>
        <translation>زمطت وأنا نايم!</translation>
    </message>
    <message>
        <source>Good thing one of us is awake.</source>
        <translation>منيح في حدا فينا صاحي</translation>
    </message>
    <message>
        <source>Which of us is the sleepy one?</source>
        <translation>مين فينا النعسان؟</translation>
    </message>
    <message>
        <source>Wake me for the next deal.</source>
        <translation>فيّقوني عالجولة الجاية</translation>
    </message>
    <message>
        <source>I&apos;ll just have a nap, then.</source>
        <translation>رح آخدلي غفوة لكان</translation>
    </message>
    <message>
        <source>That&apos;ll keep me up till dawn.</source>
        <translation>هيك بسهر للصبح</translation>
    </message>
    <message>
        <source>Quietly. People are sleeping.</source>
        <translation>وطّوا الصوت، في ناس نايمة</translation>
    </message>
    <message>
        <source>Tonight I spare nobody.</source>
        <translation>الليلة ما برحم حدا</translation>
    </message>
    <message>
        <source>Doubled?! Who dealt this?</source>
        <translation>ومدبّل كمان؟! مين فتّ الورق؟</translation>
    </message>
    <message>
        <source>Why is it always me?</source>
        <translation>ليش دايمًا أنا؟!</translation>
    </message>
    <message>
        <source>Eat it, and like it!</source>
        <translation>هاي هيّة! بالهنا!</translation>
    </message>
    <message>
        <source>Ha! Not this time!</source>
        <translation>فشرتوا! مو هالمرة!</translation>
    </message>
    <message>
        <source>That&apos;s my partner!</source>
        <translation>هيك الشراكة ولّا لأ!</translation>
    </message>
    <message>
        <source>I&apos;m on YOUR side!</source>
        <translation>لك أنا شريكك!</translation>
    </message>
    <message>
        <source>Out of my way!</source>
        <translation>وسّعوا الطريق!</translation>
    </message>
    <message>
        <source>Who&apos;s sitting on my cards?!</source>
        <translation>مين حابس الورق؟!</translation>
    </message>
    <message>
        <source>Fine. I&apos;m calm. I&apos;m calm.</source>
        <translation>ماشي. روّقت، روّقت</translation>
    </message>
    <message>
        <source>Laugh. Your turn is coming.</source>
        <translation>اضحكوا، جاييكن الدور</translation>
    </message>
    <message>
        <source>Let us begin.</source>
        <translation>فتّوا الورق</translation>
    </message>
    <message>
        <source>I have stood through worse.</source>
        <translation>يا جبل ما يهزّك ريح</translation>
    </message>
    <message>
        <source>It will pass.</source>
        <translation>بتهون</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>الصبر طيّب</translation>
    </message>
    <message>
        <source>As I reckoned.</source>
        <translation>حاسبتها</translation>
    </message>
    <message>
        <source>Well brought up.</source>
        <translation>ونِعم التربية</translation>
    </message>
    <message>
        <source>We shall speak later.</source>
        <translation>حسابنا بعدين</translation>
    </message>
    <message>
        <source>Slow and sure.</source>
        <translation>اللي بيتأنّى بيلحق</translation>
    </message>
    <message>
        <source>I have all night.</source>
        <translation>الليل طويل</translation>
    </message>
    <message>
        <source>May it always be so.</source>
        <translation>دايمة</translation>
    </message>
    <message>
        <source>We shall see who laughs last.</source>
        <translation>العبرة بالآخر</translation>
    </message>
    <message>
        <source>I light up any table.</source>
        <translation>نوّرت الطاولة… فيّي</translation>
    </message>
    <message>
        <source>A double helping! I was hungry.</source>
        <translation>صحن دوبل! كنت جوعان</translation>
    </message>
    <message>
        <source>There goes my diet.</source>
        <translation>راح الريجيم</translation>
    </message>
    <message>
        <source>Special delivery!</source>
        <translation>وصلت الطلبية!</translation>
    </message>
    <message>
        <source>Missed me by a whisker!</source>
        <translation>زمطت بريشي!</translation>
    </message>
    <message>
        <source>Just what I wished for!</source>
        <translation>شبّيك لبّيك، طلبي وصل!</translation>
    </message>
    <message>
        <source>But it isn&apos;t my birthday!</source>
        <translation>بس اليوم مو عيد ميلادي!</translation>
    </message>
    <message>
        <source>Last one out gets the lights.</source>
        <translation>آخر واحد يطفي الضو</translation>
    </message>
    <message>
        <source>Pass. I&apos;m just the decoration.</source>
        <translation>باس، باس… صرت باص</translation>
    </message>
    <message>
        <source>Is this a bribe? I accept.</source>
        <translation>رشوة هاي؟ مقبولة</translation>
    </message>
    <message>
        <source>Hey, I do the jokes here.</source>
        <translation>النكت شغلتي أنا</translation>
    </message>
    <message>
        <source>Let me tune up first.</source>
        <translation>خلّوني دوزن بالأول</translation>
    </message>
    <message>
        <source>This calls for a sad song.</source>
        <translation>أوف أوف أوووف…</translation>
    </message>
    <message>
        <source>A wrong note.</source>
        <translation>طلعت نشاز</translation>
    </message>
    <message>
        <source>Music to my ears.</source>
        <translation>الله! هاد الطرب</translation>
    </message>
    <message>
        <source>Right on the beat.</source>
        <translation>عالوحدة ونص</translation>
    </message>
    <message>
        <source>What a duet!</source>
        <translation>يا سلام عهالدويتو!</translation>
    </message>
    <message>
        <source>We&apos;re playing different songs.</source>
        <translation>كل واحد عم يغنّي بوادي</translation>
    </message>
    <message>
        <source>And that&apos;s the finale.</source>
        <translation>وهاي القفلة</translation>
    </message>
    <message>
        <source>O night, O long night…</source>
        <translation>يا ليل… ما أطولك</translation>
    </message>
    <message>
        <source>This song&apos;s for you.</source>
        <translation>هالموّال هدية منّي</translation>
    </message>
    <message>
        <source>Everyone&apos;s a critic.</source>
        <translation>الكل صار سمّيع</translation>
    </message>
    <message>
        <source>The star is here. You may begin.</source>
        <translation>وصلت النجمة، فيكن تبلّشوا</translation>
    </message>
    <message>
        <source>Nobody saw that. Nobody!</source>
        <translation>ما حدا شاف شي، مفهوم؟</translation>
    </message>
    <message>
        <source>It&apos;s the evil eye, I tell you.</source>
        <translation>عين وصابتني</translation>
    </message>
    <message>
        <source>No applause, please.</source>
        <translation>بلا زقفة، رجاءً</translation>
    </message>
    <message>
        <source>You can&apos;t catch a star.</source>
        <translation>النجمة ما بتنطال</translation>
    </message>
    <message>
        <source>You&apos;re learning from me.</source>
        <translation>واضح مين علّمك</translation>
    </message>
    <message>
        <source>I only accept real diamonds.</source>
        <translation>أنا ما بقبل غير ألماس</translation>
    </message>
    <message>
        <source>First, naturally.</source>
        <translation>الأولى، طبعًا</translation>
    </message>
    <message>
        <source>A star, kept waiting?</source>
        <translation>نجمة متلي بتنطر؟</translation>
    </message>
    <message>
        <source>Ah, my fans!</source>
        <translation>آه من المعجبين!</translation>
    </message>
    <message>
        <source>Jealous, all of you.</source>
        <translation>كلّها غيرة</translation>
    </message>
</context>
<context>
    <name>rating</name>
    <message>
        <source>About level with {level}</source>
        <translation>قريب من مستوى «{level}»</translation>
    </message>
    <message>
        <source>On the way to {level}</source>
        <translation>في الطريق إلى مستوى «{level}»</translation>
    </message>
    <message>
        <source>Above every bot</source>
        <translation>فوق كل مستويات الكمبيوتر</translation>
    </message>
    <message>
        <source>Between {lower} and {higher}</source>
        <translation>بين «{lower}» و«{higher}»</translation>
    </message>
    <message numerus="yes">
        <source>Steady over your last %Ln game(s).</source>
        <translation>
            <numerusform>بقي تصنيفك ثابتًا في آخر %Ln لعبة.</numerusform>
            <numerusform>بقي تصنيفك ثابتًا في آخر لعبة.</numerusform>
            <numerusform>بقي تصنيفك ثابتًا في آخر لعبتين.</numerusform>
            <numerusform>بقي تصنيفك ثابتًا في آخر %Ln ألعاب.</numerusform>
            <numerusform>بقي تصنيفك ثابتًا في آخر %Ln لعبة.</numerusform>
            <numerusform>بقي تصنيفك ثابتًا في آخر %Ln لعبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up {change} over your last %Ln game(s), mostly from better play in {contract}.</source>
        <translation>
            <numerusform>ارتفع تصنيفك {change} في آخر %Ln لعبة، وأكثر ذلك من لعب أفضل في {contract}.</numerusform>
            <numerusform>ارتفع تصنيفك {change} في آخر لعبة، وأكثر ذلك من لعب أفضل في {contract}.</numerusform>
            <numerusform>ارتفع تصنيفك {change} في آخر لعبتين، وأكثر ذلك من لعب أفضل في {contract}.</numerusform>
            <numerusform>ارتفع تصنيفك {change} في آخر %Ln ألعاب، وأكثر ذلك من لعب أفضل في {contract}.</numerusform>
            <numerusform>ارتفع تصنيفك {change} في آخر %Ln لعبة، وأكثر ذلك من لعب أفضل في {contract}.</numerusform>
            <numerusform>ارتفع تصنيفك {change} في آخر %Ln لعبة، وأكثر ذلك من لعب أفضل في {contract}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Down {change} over your last %Ln game(s), mostly from points lost in {contract}.</source>
        <translation>
            <numerusform>انخفض تصنيفك {change} في آخر %Ln لعبة، وأكثر ذلك من نقاط ضاعت في {contract}.</numerusform>
            <numerusform>انخفض تصنيفك {change} في آخر لعبة، وأكثر ذلك من نقاط ضاعت في {contract}.</numerusform>
            <numerusform>انخفض تصنيفك {change} في آخر لعبتين، وأكثر ذلك من نقاط ضاعت في {contract}.</numerusform>
            <numerusform>انخفض تصنيفك {change} في آخر %Ln ألعاب، وأكثر ذلك من نقاط ضاعت في {contract}.</numerusform>
            <numerusform>انخفض تصنيفك {change} في آخر %Ln لعبة، وأكثر ذلك من نقاط ضاعت في {contract}.</numerusform>
            <numerusform>انخفض تصنيفك {change} في آخر %Ln لعبة، وأكثر ذلك من نقاط ضاعت في {contract}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>reactions</name>
    <message>
        <source>A rose</source>
        <translation>وردة</translation>
    </message>
    <message>
        <source>A laugh</source>
        <translation>ضحكة</translation>
    </message>
    <message>
        <source>Tears</source>
        <translation>دمعة</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>فنجان قهوة</translation>
    </message>
</context>
<context>
    <name>reasons</name>
    <message>
        <source>Name {contract}.</source>
        <translation>اطلب {contract}.</translation>
    </message>
    <message>
        <source>Play the {card}.</source>
        <translation>العب {card}.</translation>
    </message>
    <message>
        <source>Show your hand, and have the cards dealt again.</source>
        <translation>اكشف ورقك ليُعاد التوزيع.</translation>
    </message>
    <message>
        <source>Keep your hand.</source>
        <translation>احتفظ بورقك.</translation>
    </message>
    <message>
        <source>Pass.</source>
        <translation>باس.</translation>
    </message>
    <message>
        <source>Double the {cards}.</source>
        <translation>دبّل {cards}.</translation>
    </message>
    <message>
        <source>Do not double.</source>
        <translation>لا تدبّل.</translation>
    </message>
    <message numerus="yes">
        <source>It is worth about %Ln point(s) more.</source>
        <translation>
            <numerusform>لا يزيد شيئًا.</numerusform>
            <numerusform>هذا أفضل بنحو نقطة واحدة.</numerusform>
            <numerusform>هذا أفضل بنحو نقطتين.</numerusform>
            <numerusform>هذا أفضل بنحو %Ln نقاط.</numerusform>
            <numerusform>هذا أفضل بنحو %Ln نقطة.</numerusform>
            <numerusform>هذا أفضل بنحو %Ln نقطة.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is little to choose here.</source>
        <translation>الخيارات هنا متقاربة.</translation>
    </message>
    <message>
        <source>A close call.</source>
        <translation>الفرق بسيط.</translation>
    </message>
    <message>
        <source>The coach plays for the most points. At this table the lowest points win, so it gives no hints and no review.</source>
        <translation>يلعب المدرّب لجمع أكثر النقاط، وعلى هذه الطاولة يفوز صاحب أقلّها، فلا يقدّم تلميحات ولا مراجعة.</translation>
    </message>
    <message>
        <source>a redeal</source>
        <translation>إعادة التوزيع</translation>
    </message>
    <message>
        <source>no redeal</source>
        <translation>الاحتفاظ بالورق</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>باس</translation>
    </message>
    <message>
        <source>no double</source>
        <translation>بلا تدبيل</translation>
    </message>
    <message>
        <source>{cards} and {last}</source>
        <translation>{cards} و{last}</translation>
    </message>
    <message>
        <source>about {number}</source>
        <translation>نحو {number}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>next to none</source>
        <translation>لا شيء تقريبًا</translation>
    </message>
    <message>
        <source>With the {more}, {who_takes} this trick {high}. With the {less}, {low}.</source>
        <translation>باختيار {more}، الأكلة {who_takes} {high}. وباختيار {less}، {low}.</translation>
    </message>
    <message>
        <source>With the {more}, {who_takes} the {card} in this trick {high}. With the {less}, {low}.</source>
        <translation>باختيار {more}، {card} {who_takes} في هذه الأكلة {high}. وباختيار {less}، {low}.</translation>
    </message>
    <message>
        <source>If the {card} goes now, {who_takes} it {first}. If it is kept, {other_takes} it {second}.</source>
        <translation>عند لعب {card} الآن، الأكلة {who_takes} {first}. وعند التأجيل، تكون الورقة {other_takes} {second}.</translation>
    </message>
    <message>
        <source>With the {more}, {who_takes} the {card} {high}. With the {less}, {low}.</source>
        <translation>باختيار {more}، {card} {who_takes} {high}. وباختيار {less}، {low}.</translation>
    </message>
    <message>
        <source>If kept, the {less} takes a later trick {high}; the {more}, {low}.</source>
        <translation>إبقاء {less} يجلب أكلة لاحقًا {high}، وإبقاء {more} {low}.</translation>
    </message>
    <message>
        <source>If kept, the {less} takes a costly trick {high}; the {more}, {low}.</source>
        <translation>إبقاء {less} يجلب أكلة مكلفة {high}، وإبقاء {more} {low}.</translation>
    </message>
    <message>
        <source>If kept, the {less} catches the {card} {high}; the {more}, {low}.</source>
        <translation>إبقاء {less} يجلب {card} {high}، وإبقاء {more} {low}.</translation>
    </message>
    <message>
        <source>With the {more}, the {card} takes a later trick {high}. With the {less}, {low}.</source>
        <translation>باختيار {more}، تأتي أكلة لاحقة على {card} {high}. وباختيار {less}، {low}.</translation>
    </message>
    <message>
        <source>With the {more}, the {card} later takes a costly trick {high}. With the {less}, {low}.</source>
        <translation>باختيار {more}، تأتي أكلة مكلفة على {card} {high}. وباختيار {less}، {low}.</translation>
    </message>
    <message>
        <source>With the {more}, the {card} is later thrown on another suit {high}. With the {less}, {low}.</source>
        <translation>باختيار {more}، تأتي فرصة رمي {card} على نوع آخر {high}. وباختيار {less}، {low}.</translation>
    </message>
    <message>
        <source>It is a safe chance: {who_takes} the {card} for certain.</source>
        <translation>فرصة آمنة: {card} {who_takes} بالتأكيد.</translation>
    </message>
    <message>
        <source>With the {better}, {who_takes} {first} tricks in all, on average. With the {worse}, {second}.</source>
        <translation>باختيار {better}، متوسط الأكلات التي {who_takes} إجمالًا {first}. وباختيار {worse}، {second}.</translation>
    </message>
    <message>
        <source>With the {better}, {who_takes} {first} queens in all, on average. With the {worse}, {second}.</source>
        <translation>باختيار {better}، متوسط البنات التي {who_takes} إجمالًا {first}. وباختيار {worse}، {second}.</translation>
    </message>
    <message>
        <source>With the {better}, {who_takes} {first} diamonds in all, on average. With the {worse}, {second}.</source>
        <translation>باختيار {better}، متوسط أوراق الديناري التي {who_takes} إجمالًا {first}. وباختيار {worse}، {second}.</translation>
    </message>
    <message>
        <source>With the {better}, the {card} fits after {first} turns on average. With the {worse}, {second}.</source>
        <translation>باختيار {better}، متوسط الأدوار حتى يُفتح طريق {card} {first}. وباختيار {worse}، {second}.</translation>
    </message>
    <message>
        <source>If kept, the {worse} holds up {second} of the rivals&apos; cards; the {better}, {first}.</source>
        <translation>أوراق الخصوم المحبوسة خلف {worse}: {second}، وخلف {better}: {first}.</translation>
    </message>
    <message>
        <source>The {better} opens the way to {first} cards for {whom} on average; the {worse}, {second}.</source>
        <translation>تنزيل {better} يفتح الطريق أمام {first} من الأوراق {whom} في المتوسط، وتنزيل {worse} أمام {second}.</translation>
    </message>
    <message>
        <source>The {better} means {first} passes for {whom} on average; the {worse}, {second}.</source>
        <translation>باختيار {better}، متوسط مرات الباس {whom} {first}. وباختيار {worse}، {second}.</translation>
    </message>
    <message>
        <source>With the {more}, {who_takes} first place {high}. With the {less}, {low}.</source>
        <translation>باختيار {more}، المركز الأول {who_takes} {high}. وباختيار {less}، {low}.</translation>
    </message>
    <message>
        <source>With the {more}, {who_takes} last place {high}. With the {less}, {low}.</source>
        <translation>باختيار {more}، المركز الأخير {who_takes} {high}. وباختيار {less}، {low}.</translation>
    </message>
    <message>
        <source>With the {more}, {who_takes} the whole game {high}. With the {less}, {low}.</source>
        <translation>باختيار {more}، الفوز باللعبة {who_takes} {high}. وباختيار {less}، {low}.</translation>
    </message>
    <message>
        <source>The {better} ends in the better score {high}; the {worse}, {low}.</source>
        <translation>النتيجة أفضل باختيار {better} {high}، وباختيار {worse} {low}.</translation>
    </message>
    <message>
        <source>The {worse} would end in the same score {first}.</source>
        <translation>لعب {worse} يعطي النتيجة نفسها {first}.</translation>
    </message>
    <message>
        <source>Doubled, the {card} goes to a rival {first}{others}.</source>
        <translation>مع التدبيل، {card} من نصيب خصم {first}{others}.</translation>
    </message>
    <message>
        <source>If the {card} were doubled, it would come back {second}{others}.</source>
        <translation>تدبيل {card} يرتدّ على صاحبه {second}{others}.</translation>
    </message>
    <message>
        <source>This hand averages {first} in {better}, where {third} is usual. In {worse} it averages {second}, where {fourth} is usual.</source>
        <translation>متوسط هذا الورق في {better} {first} والمعتاد {third}. وفي {worse} {second} والمعتاد {fourth}.</translation>
    </message>
    <message>
        <source>{worse} can wait for another hand. This one averages {first} in {better}, where {third} is usual.</source>
        <translation>يمكن تأجيل {worse} لورق آخر. متوسط هذا الورق في {better} {first} والمعتاد {third}.</translation>
    </message>
    <message>
        <source>With {better}, the points average {first}. With {worse}, {second}.</source>
        <translation>متوسط النقاط باختيار {better} {first}، وباختيار {worse} {second}.</translation>
    </message>
    <message>
        <source>The {worse} would do the same: no card in play ranks between them.</source>
        <translation>لا فرق لو لعبت {worse}: لم تبقَ عند غيرك ورقة بينهما.</translation>
    </message>
    <message>
        <source>No card that is left can change the points.</source>
        <translation>لم تبقَ ورقة تغيّر النقاط.</translation>
    </message>
    <message>
        <source>If the {card} goes now, {who_takes} it {high}. If it is kept, {low}.</source>
        <translation>عند لعب {card} الآن، الأكلة {who_takes} {high}. وعند التأجيل، {low}.</translation>
    </message>
    <message>
        <source>If the {card} is kept, {who_takes} it {high}. If it goes now, {low}.</source>
        <translation>عند تأجيل {card}، تكون الورقة {who_takes} {high}. وعند لعبها الآن، {low}.</translation>
    </message>
    <message>
        <source>; the {card}, {often}</source>
        <translation>، و{card} {often}</translation>
    </message>
    <message>
        <source>a rival takes</source>
        <translation>من نصيب خصم</translation>
    </message>
    <message>
        <source>the rivals</source>
        <translation>عند الخصوم</translation>
    </message>
    <message>
        <source>your side takes</source>
        <translation>من نصيب فريقك</translation>
    </message>
    <message>
        <source>your side</source>
        <translation>عند فريقك</translation>
    </message>
    <message>
        <source>you take</source>
        <translation>من نصيبك</translation>
    </message>
    <message>
        <source>you</source>
        <translation>عندك</translation>
    </message>
    <message>
        <source>your partner takes</source>
        <translation>من نصيب شريكك</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>عند شريكك</translation>
    </message>
    <message>
        <source>{name}&apos;s side</source>
        <translation>فريق {name}</translation>
    </message>
    <message>
        <source>{name} takes</source>
        <translation>من نصيب {name}</translation>
    </message>
    <message>
        <source>{name}</source>
        <comment>whom</comment>
        <translation>عند {name}</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>This file cannot be opened</source>
        <translation>تعذّر فتح هذا الملف</translation>
    </message>
    <message>
        <source>Trix is not allowed to use that place. Choose another.</source>
        <translation>لا يُسمح لتركس باستعمال هذا المكان. اختر غيره.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, or use another.</source>
        <translation>القرص ممتلئ. أفرغ بعض المساحة، أو استعمل قرصًا آخر.</translation>
    </message>
    <message>
        <source>No such file or folder was found.</source>
        <translation>لم يُعثر على هذا الملف أو المجلد.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>هذا مجلد، وليس ملفًا.</translation>
    </message>
    <message>
        <source>The system could not read or write it (error {code}).</source>
        <translation>تعذّر على النظام أن يقرأه أو يكتبه (الخطأ {code}).</translation>
    </message>
    <message>
        <source>It is not a Trix record that can be read.</source>
        <translation>ليس ملف لعبة تركس يمكن قراءته.</translation>
    </message>
    <message>
        <source>It was written by a newer Trix.</source>
        <translation>كُتب بإصدار أحدث من تركس.</translation>
    </message>
    <message>
        <source>The game in it breaks the rules.</source>
        <translation>اللعبة التي فيه تخالف القوانين.</translation>
    </message>
    <message>
        <source>No cards have been dealt in it.</source>
        <translation>لم يُوزَّع فيه أي ورق.</translation>
    </message>
    <message>
        <source>It is a challenge. Open it under More, Challenges.</source>
        <translation>هذا ملف تحدٍّ. افتحه من «المزيد» ثم «التحدّيات».</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>المقعد {number}</translation>
    </message>
</context>
<context>
    <name>remarks</name>
    <message>
        <source>Waiting for the players to come back</source>
        <translation>بانتظار عودة اللاعبين</translation>
    </message>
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
        <source>Playing your only card</source>
        <translation>ورقتك الإجبارية تُلعب عنك</translation>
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
        <source>Waiting to hear if anyone asks for a redeal</source>
        <translation>بانتظار من يطلب إعادة التوزيع</translation>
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
        <translation>انتهى الوقت، فلعب الكمبيوتر عنك {card}</translation>
    </message>
    <message>
        <source>Time ran out for {name}, so the {card} was played</source>
        <translation>انتهى وقت {name}، فلعب الكمبيوتر {card}</translation>
    </message>
    <message>
        <source>Time ran out, so the cards that you marked were not doubled</source>
        <translation>انتهى الوقت، فلم تُدبَّل الأوراق التي اخترتها</translation>
    </message>
</context>
<context>
    <name>result</name>
    <message>
        <source>Hand as dealt</source>
        <translation>الورق كما وُزّع</translation>
    </message>
    <message>
        <source>Total {points}</source>
        <translation>المجموع {points}</translation>
    </message>
    <message numerus="yes">
        <source>You gain %Ln point(s)</source>
        <translation>
            <numerusform>لا نقاط لك في هذه الجولة</numerusform>
            <numerusform>لك نقطة في هذه الجولة</numerusform>
            <numerusform>لك نقطتان في هذه الجولة</numerusform>
            <numerusform>لك %Ln نقاط في هذه الجولة</numerusform>
            <numerusform>لك %Ln نقطة في هذه الجولة</numerusform>
            <numerusform>لك %Ln نقطة في هذه الجولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This deal costs you %Ln point(s)</source>
        <translation>
            <numerusform>لا شيء عليك في هذه الجولة</numerusform>
            <numerusform>عليك نقطة في هذه الجولة</numerusform>
            <numerusform>عليك نقطتان في هذه الجولة</numerusform>
            <numerusform>عليك %Ln نقاط في هذه الجولة</numerusform>
            <numerusform>عليك %Ln نقطة في هذه الجولة</numerusform>
            <numerusform>عليك %Ln نقطة في هذه الجولة</numerusform>
        </translation>
    </message>
    <message>
        <source>This deal costs you nothing</source>
        <translation>لا شيء عليك في هذه الجولة</translation>
    </message>
    <message>
        <source>The deal is level</source>
        <translation>تعادل في هذه الجولة</translation>
    </message>
    <message>
        <source>Best in this deal: {names}</source>
        <translation>الأفضل في هذه الجولة: {names}</translation>
    </message>
    <message>
        <source>The deal is ours, by {points}</source>
        <translation>الجولة لنا بفارق {points}</translation>
    </message>
    <message>
        <source>The deal is theirs, by {points}</source>
        <translation>الجولة لهم بفارق {points}</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>الأكلات</translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation>حسم التعادل</translation>
    </message>
    <message>
        <source>Gain from doubling</source>
        <translation>ربح التدبيل</translation>
    </message>
    <message>
        <source>Order of going out</source>
        <translation>ترتيب من خلّص</translation>
    </message>
    <message>
        <source>A tie in tricks and face value ({names}) shares the bonus.</source>
        <translation>تعادل في الأكلات وفي قيمة الورق ({names})، فقُسمت المكافأة.</translation>
    </message>
    <message>
        <source>A tie in tricks ({names}) was broken by the face value of the cards taken: {values}.</source>
        <translation>تعادل في الأكلات ({names}) حسمته قيمة الورق المأكول: {values}.</translation>
    </message>
    <message>
        <source> against </source>
        <translation> مقابل </translation>
    </message>
    <message>
        <source>face value {value}</source>
        <translation>قيمة الورق {value}</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>The coach finds nothing better.</source>
        <translation>لا يجد المدرّب أفضل من ذلك.</translation>
    </message>
    <message>
        <source>Can you find better?</source>
        <translation>هل تجد أفضل من ذلك؟</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>أظهر الحل</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>على الطاولة</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>أعد المحاولة</translation>
    </message>
    <message>
        <source>Click to enlarge</source>
        <translation>انقر للتكبير</translation>
    </message>
    <message>
        <source>Every decision</source>
        <translation>كل القرارات</translation>
    </message>
    <message>
        <source>What was played automatically, by the clock or by a stand-in, is not judged.</source>
        <translation>لا يُحكم على ما لُعب تلقائيًا، عند انتهاء الوقت أو أثناء الغياب.</translation>
    </message>
    <message>
        <source>There was no real choice in this deal.</source>
        <translation>لم يكن في هذه الجولة خيار حقيقي.</translation>
    </message>
    <message>
        <source>Cards dealt</source>
        <translation>الأوراق الموزّعة</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>قراراتك</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>No deal of this game has been played to its end.</source>
        <translation>لم تكتمل أي جولة في هذه اللعبة.</translation>
    </message>
    <message>
        <source>This game cannot be reviewed</source>
        <translation>لا يمكن مراجعة هذه اللعبة</translation>
    </message>
    <message>
        <source>Expected final points</source>
        <translation>النقاط النهائية المتوقعة</translation>
    </message>
    <message>
        <source>An average game</source>
        <translation>لعبة متوسطة</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>الباقي</translation>
    </message>
    <message>
        <source>Where the result came from</source>
        <translation>من أين جاءت النتيجة</translation>
    </message>
    <message>
        <source>The deals judged so far</source>
        <translation>الجولات المراجَعة حتى الآن</translation>
    </message>
    <message>
        <source>The rest: the unseen cards, and the others&apos; play.</source>
        <translation>الباقي: توزّع الأوراق المخفية ولعب الآخرين.</translation>
    </message>
    <message>
        <source>It turned for the better in deal {number}</source>
        <translation>تحسّنت الحال في الجولة {number}</translation>
    </message>
    <message>
        <source>It turned for the worse in deal {number}</source>
        <translation>ساءت الحال في الجولة {number}</translation>
    </message>
    <message>
        <source>It turned your way in deal {number}</source>
        <translation>مالت اللعبة لصالحك في الجولة {number}</translation>
    </message>
    <message>
        <source>It turned against you in deal {number}</source>
        <translation>انقلبت اللعبة عليك في الجولة {number}</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>البداية</translation>
    </message>
    <message>
        <source>Expected: {points}</source>
        <translation>المتوقع: {points}</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>جيد</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>غير محسوم</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>هفوة</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>خطأ فادح</translation>
    </message>
    <message>
        <source>Best: {count} of {total}</source>
        <translation>الأفضل: {count} من {total}</translation>
    </message>
    <message>
        <source>Inaccuracies: {count}</source>
        <translation>هفوات: {count}</translation>
    </message>
    <message>
        <source>Mistakes: {count}</source>
        <translation>أخطاء: {count}</translation>
    </message>
    <message>
        <source>Blunders: {count}</source>
        <translation>أخطاء فادحة: {count}</translation>
    </message>
    <message>
        <source>Deal {number}: {contract}</source>
        <translation>الجولة {number}: {contract}</translation>
    </message>
    <message>
        <source>Naming</source>
        <translation>اختيار الطلب</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>إعادة التوزيع</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>التدبيل</translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation>الورقة {number}</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>الأكلة {number}</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>القرارات</translation>
    </message>
    <message>
        <source>You named {contract}.</source>
        <translation>طلبت {contract}.</translation>
    </message>
    <message>
        <source>{name} named {contract}.</source>
        <translation>{name}: طلب {contract}.</translation>
    </message>
    <message>
        <source>You asked for a redeal.</source>
        <translation>طلبت إعادة التوزيع.</translation>
    </message>
    <message>
        <source>{name} asked for a redeal.</source>
        <translation>{name}: إعادة التوزيع.</translation>
    </message>
    <message>
        <source>You kept your hand.</source>
        <translation>احتفظت بورقك.</translation>
    </message>
    <message>
        <source>{name} did not ask for a redeal.</source>
        <translation>{name}: الاحتفاظ بالورق.</translation>
    </message>
    <message>
        <source>{name} did not double.</source>
        <translation>{name}: بلا تدبيل.</translation>
    </message>
    <message>
        <source>{name} doubled the {cards}.</source>
        <translation>{name}: تدبيل {cards}.</translation>
    </message>
    <message>
        <source>You played the {card}.</source>
        <translation>لعبت {card}.</translation>
    </message>
    <message>
        <source>You doubled the {cards}.</source>
        <translation>دبّلت {cards}.</translation>
    </message>
    <message>
        <source>You did not double.</source>
        <translation>لم تدبّل.</translation>
    </message>
    <message>
        <source>{name} played the {card}.</source>
        <translation>{name}: {card}.</translation>
    </message>
    <message>
        <source>Better: double the {cards}</source>
        <translation>الأفضل: تدبيل {cards}</translation>
    </message>
    <message>
        <source>Better: {choice}</source>
        <translation>الأفضل: {choice}</translation>
    </message>
    <message>
        <source>The coach leans to another choice, but finds no clear fault: {choice}.</source>
        <translation>لا يجد المدرّب خطأ واضحًا، وإن كان يميل إلى خيار آخر: {choice}.</translation>
    </message>
    <message>
        <source>Expected points lost: {loss}</source>
        <translation>الخسارة المتوقعة بالنقاط: {loss}</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>الملعوب</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>الشريك</translation>
    </message>
    <message>
        <source>no</source>
        <comment>before the suits that a seat lacks</comment>
        <translation>قاطع</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>باس</translation>
    </message>
    <message>
        <source>Left to name: {contracts}</source>
        <translation>الطلبات الباقية: {contracts}</translation>
    </message>
    <message>
        <source>Doubled: {cards}</source>
        <translation>المدبّل: {cards}</translation>
    </message>
    <message>
        <source>Gone: {cards}</source>
        <translation>الورق الملعوب: {cards}</translation>
    </message>
    <message>
        <source>In hand: {cards}</source>
        <translation>الورق: {cards}</translation>
    </message>
    <message>
        <source>has no {suit}</source>
        <translation>لا شيء من {suit}</translation>
    </message>
</context>
<context>
    <name>screen</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدّم</translation>
    </message>
</context>
<context>
    <name>sending</name>
    <message>
        <source>Copied. Paste it into your chat.</source>
        <translation>نُسخ. الصقه في المحادثة.</translation>
    </message>
    <message>
        <source>Saved. Attach it to your message.</source>
        <translation>حُفظ الملف. أرفقه برسالتك.</translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>Trix</source>
        <translation>تركس</translation>
    </message>
</context>
<context>
    <name>sheet</name>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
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
        <source>Left: a bot plays</source>
        <translation>المقعد للكمبيوتر</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>غياب مؤقت</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>باس</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>شريكك</translation>
    </message>
    <message>
        <source>This deal</source>
        <translation>هذه الجولة</translation>
    </message>
    <message>
        <source>?</source>
        <translation>؟</translation>
    </message>
</context>
<context>
    <name>standing</name>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
</context>
<context>
    <name>wakefulness</name>
    <message>
        <source>A game is on the screen</source>
        <translation>لعبة معروضة على الشاشة</translation>
    </message>
</context>
<context>
    <name>way_in</name>
    <message>
        <source>Scan with a phone, or type the address and the code</source>
        <translation>امسح بالهاتف، أو اكتب العنوان والرمز</translation>
    </message>
    <message>
        <source>Put {address} in the QR code</source>
        <translation>ضع {address} في رمز QR</translation>
    </message>
    <message>
        <source>Or use the address</source>
        <translation>أو استخدم العنوان</translation>
    </message>
    <message>
        <source>QR code for joining from a phone</source>
        <translation>رمز QR للانضمام من الهاتف</translation>
    </message>
</context>
<context>
    <name>whereabouts</name>
    <message>
        <source>Poor connection</source>
        <translation>اتصال ضعيف</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>من بعيد</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>في البيت</translation>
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
    <message>
        <source>2 3 4 5 6 7 8 9 10 jack queen king ace</source>
        <comment>the ranks, by spaces</comment>
        <translation>اثنين ثلاثة أربعة خمسة ستة سبعة ثمانية تسعة عشرة شب بنت شيخ آس</translation>
    </message>
    <message>
        <source>Plays by instinct, like a seasoned regular, and seldom slips.</source>
        <translation>يلعب بحسّ اللاعب المتمرّس، وقلّما يخطئ.</translation>
    </message>
    <message>
        <source>Works out where the cards may lie, and thinks ahead before it plays.</source>
        <translation>يقدّر أين الورق، ويحسب ما سيأتي قبل أن يلعب.</translation>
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
        <translation>أول من خلّص</translation>
    </message>
    <message>
        <source>out second</source>
        <translation>ثاني من خلّص</translation>
    </message>
    <message>
        <source>out third</source>
        <translation>ثالث من خلّص</translation>
    </message>
    <message>
        <source>out last</source>
        <translation>آخر من خلّص</translation>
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
            <numerusform>%Ln فيشة</numerusform>
            <numerusform>فيشة واحدة</numerusform>
            <numerusform>فيشتان</numerusform>
            <numerusform>%Ln فِيَش</numerusform>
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
        <source>{rank} of {suit}</source>
        <translation>{rank} {suit}</translation>
    </message>
    <message>
        <source>You must follow {suit}</source>
        <translation>يجب أن تلعب من {suit}</translation>
    </message>
    <message>
        <source>You may not lead hearts until the king of hearts is played</source>
        <translation>لا يجوز أن تبدأ بالكبة قبل أن يُلعب شيخ الكبة</translation>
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
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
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
        <source>No bot ever sees another player&apos;s cards.</source>
        <translation>لا يرى الكمبيوتر ورق غيره أبدًا.</translation>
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
