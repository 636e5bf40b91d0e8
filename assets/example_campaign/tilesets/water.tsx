<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="water" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <image source="water.png" width="256" height="96"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="5" duration="110"/>
   <frame tileid="6" duration="110"/>
   <frame tileid="7" duration="110"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="8" duration="170"/>
   <frame tileid="9" duration="170"/>
   <frame tileid="10" duration="170"/>
   <frame tileid="11" duration="170"/>
   <frame tileid="12" duration="170"/>
   <frame tileid="13" duration="170"/>
   <frame tileid="14" duration="170"/>
   <frame tileid="15" duration="170"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="16" duration="240"/>
   <frame tileid="17" duration="240"/>
   <frame tileid="18" duration="240"/>
   <frame tileid="19" duration="240"/>
   <frame tileid="20" duration="240"/>
   <frame tileid="21" duration="240"/>
   <frame tileid="22" duration="240"/>
   <frame tileid="23" duration="240"/>
  </animation>
 </tile>
</tileset>
