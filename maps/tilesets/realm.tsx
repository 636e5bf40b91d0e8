<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="realm" tilewidth="32" tileheight="32" tilecount="18" columns="18">
 <image source="realm.png" width="576" height="32"/>
 <tile id="0" type="plains"/>
 <tile id="1" type="forest"/>
 <tile id="2" type="hills"/>
 <tile id="3" type="mountains"/>
 <tile id="4" type="wastes"/>
 <tile id="5" type="city"/>
 <tile id="6" type="fortress"/>
 <tile id="7" type="fountain"/>
 <tile id="8" type="gate"/>
 <tile id="9" type="hall"/>
 <tile id="10" type="hut"/>
 <tile id="11" type="palace"/>
 <tile id="12" type="pit"/>
 <tile id="13" type="stones"/>
 <tile id="14" type="temple"/>
 <tile id="15" type="tower"/>
 <tile id="16" type="tunnel"/>
 <tile id="17" type="great_fortress"/>
</tileset>
