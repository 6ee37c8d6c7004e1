<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.trix.Trix</id>
  <!-- Covers this file alone. Software centres ignore one that has no such licence. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Trix</name>
  <name xml:lang="ar">تركس</name>
  <summary>The card game of the Levant</summary>
  <summary xml:lang="ar">لعبة الورق في بلاد الشام</summary>
  <description>
    <p>Play Trix, a card game for four, against the computer or with family and friends on your local network, in Arabic or English.</p>
    <p xml:lang="ar">العب التركس، لعبة الورق لأربعة لاعبين، ضد الكمبيوتر أو مع الأهل والأصدقاء على شبكتك المحلية، بالعربية أو بالإنجليزية.</p>
  </description>
  <launchable type="desktop-id">trix.desktop</launchable>
  <provides>
    <binary>trix</binary>
    <mediatype>application/x-trix-game</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
