<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-trix-game">
    <comment>Trix game</comment>
    <comment xml:lang="ar">لعبة تركس</comment>
    <sub-class-of type="application/json"/>
    <icon name="trix"/>
    <glob pattern="*.trix"/>
  </mime-type>
</mime-info>
