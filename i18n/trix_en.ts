<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>DealResultPanel</name>
    <message numerus="yes">
        <source>The game goes on in %Ln second(s)</source>
        <translation>
            <numerusform>The game goes on in %Ln second</numerusform>
            <numerusform>The game goes on in %Ln seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message numerus="yes">
        <source>Double %Ln card(s)</source>
        <translation>
            <numerusform>Double %Ln card</numerusform>
            <numerusform>Double %Ln cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>explanation</name>
    <message numerus="yes">
        <source>%Ln queen(s)</source>
        <translation>
            <numerusform>%Ln queen</numerusform>
            <numerusform>%Ln queens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diamond(s)</source>
        <translation>
            <numerusform>%Ln diamond</numerusform>
            <numerusform>%Ln diamonds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>games</name>
    <message numerus="yes">
        <source>About %Ln minute(s).</source>
        <translation>
            <numerusform>About %Ln minute.</numerusform>
            <numerusform>About %Ln minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>words</name>
    <message numerus="yes">
        <source>%Ln trick(s)</source>
        <translation>
            <numerusform>%Ln trick</numerusform>
            <numerusform>%Ln tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chip(s)</source>
        <translation>
            <numerusform>%Ln chip</numerusform>
            <numerusform>%Ln chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln second</numerusform>
            <numerusform>%Ln seconds</numerusform>
        </translation>
    </message>
</context>
</TS>
