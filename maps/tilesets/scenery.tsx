<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="80" tileheight="104" tilecount="48" columns="8">
 <tileoffset x="-24" y="8"/>
 <image source="scenery.png" width="640" height="624"/>
 <tile id="0" type="bridge_east_west"><properties><property name="art" value="land_bridge/wooden"/><property name="habit" value="span_east_west"/><property name="terrain" value="bridge"/></properties></tile>
 <tile id="1" type="bridge_north_south"><properties><property name="art" value="land_bridge/wooden"/><property name="habit" value="span_north_south"/><property name="terrain" value="bridge"/></properties></tile>
 <tile id="2" type="oak"><properties><property name="art" value="land_trees/oak"/><property name="habit" value="tree"/><property name="terrain" value="forest"/></properties></tile>
 <tile id="3" type="pine"><properties><property name="art" value="land_trees/pine"/><property name="habit" value="tree"/><property name="terrain" value="forest"/></properties></tile>
 <tile id="4" type="birch"><properties><property name="art" value="land_trees/birch"/><property name="habit" value="tree"/><property name="terrain" value="forest"/></properties></tile>
 <tile id="5" type="autumn"><properties><property name="art" value="land_trees/autumn"/><property name="habit" value="tree"/><property name="terrain" value="forest"/></properties></tile>
 <tile id="6" type="apple"><properties><property name="art" value="land_trees/apple"/><property name="habit" value="tree"/><property name="terrain" value="forest"/></properties></tile>
 <tile id="7" type="willow"><properties><property name="art" value="land_trees/willow"/><property name="habit" value="tree"/><property name="terrain" value="forest"/></properties></tile>
 <tile id="8" type="dead"><properties><property name="art" value="land_trees/dead"/><property name="habit" value="tree"/><property name="terrain" value="forest"/></properties></tile>
 <tile id="9" type="boulders"><properties><property name="art" value="land_rocks/boulders"/><property name="habit" value="boulder"/><property name="terrain" value="rock"/></properties></tile>
 <tile id="10" type="crag"><properties><property name="art" value="land_rocks/crag"/><property name="habit" value="boulder"/><property name="terrain" value="rock"/></properties></tile>
 <tile id="11" type="standing_stone"><properties><property name="art" value="land_rocks/standing_stone"/><property name="habit" value="fixture"/><property name="terrain" value="rock"/></properties></tile>
 <tile id="12" type="fountain"><properties><property name="art" value="land_decor/fountain"/><property name="habit" value="fixture"/><property name="terrain" value="rock"/></properties></tile>
 <tile id="13" type="well"><properties><property name="art" value="land_decor/well"/><property name="habit" value="fixture"/><property name="terrain" value="rock"/></properties></tile>
 <tile id="14" type="bush"><properties><property name="art" value="land_decor/bush"/><property name="habit" value="plant"/></properties></tile>
 <tile id="15" type="bush_white"><properties><property name="art" value="land_decor/bush_white"/><property name="habit" value="plant"/></properties></tile>
 <tile id="16" type="bush_red"><properties><property name="art" value="land_decor/bush_red"/><property name="habit" value="plant"/></properties></tile>
 <tile id="17" type="bush_yellow"><properties><property name="art" value="land_decor/bush_yellow"/><property name="habit" value="plant"/></properties></tile>
 <tile id="18" type="flowers_white"><properties><property name="art" value="land_decor/flowers_white"/><property name="habit" value="plant"/></properties></tile>
 <tile id="19" type="flowers_red"><properties><property name="art" value="land_decor/flowers_red"/><property name="habit" value="plant"/></properties></tile>
 <tile id="20" type="flowers_violet"><properties><property name="art" value="land_decor/flowers_violet"/><property name="habit" value="plant"/></properties></tile>
 <tile id="21" type="tall_grass"><properties><property name="art" value="land_decor/tall_grass"/><property name="habit" value="plant"/></properties></tile>
 <tile id="22" type="reeds"><properties><property name="art" value="land_decor/reeds"/><property name="habit" value="plant"/></properties></tile>
 <tile id="23" type="mushrooms"><properties><property name="art" value="land_decor/mushrooms"/><property name="habit" value="plant"/></properties></tile>
 <tile id="24" type="stones"><properties><property name="art" value="land_decor/stones"/><property name="habit" value="plant"/></properties></tile>
 <tile id="25" type="stump"><properties><property name="art" value="land_decor/stump"/><property name="habit" value="plant"/></properties></tile>
 <tile id="26" type="log"><properties><property name="art" value="land_decor/log"/><property name="habit" value="plant"/></properties></tile>
 <tile id="27" type="bones"><properties><property name="art" value="land_decor/bones"/><property name="habit" value="plant"/></properties></tile>
 <tile id="28" type="totem"><properties><property name="art" value="land_decor/totem"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="29" type="signpost"><properties><property name="art" value="land_decor/signpost"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="30" type="lantern"><properties><property name="art" value="land_decor/lantern"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="31" type="stores"><properties><property name="art" value="land_decor/stores"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="32" type="fence_east_west"><properties><property name="art" value="land_decor/fence_east_west"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="33" type="fence_north_south"><properties><property name="art" value="land_decor/fence_north_south"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="34" type="fence_south_east"><properties><property name="art" value="land_decor/fence_south_east"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="35" type="fence_south_west"><properties><property name="art" value="land_decor/fence_south_west"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="36" type="fence_north_east"><properties><property name="art" value="land_decor/fence_north_east"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="37" type="fence_north_west"><properties><property name="art" value="land_decor/fence_north_west"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="38" type="wheat"><properties><property name="art" value="land_decor/wheat"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="39" type="cabbages"><properties><property name="art" value="land_decor/cabbages"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="40" type="pumpkins"><properties><property name="art" value="land_decor/pumpkins"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="41" type="haystack"><properties><property name="art" value="land_decor/haystack"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="42" type="scarecrow"><properties><property name="art" value="land_decor/scarecrow"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="43" type="planter"><properties><property name="art" value="land_decor/planter"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="44" type="bench"><properties><property name="art" value="land_decor/bench"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="45" type="stall"><properties><property name="art" value="land_decor/stall"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="46" type="handcart"><properties><property name="art" value="land_decor/handcart"/><property name="habit" value="fixture"/></properties></tile>
 <tile id="47" type="standard"><properties><property name="art" value="land_decor/standard"/><property name="habit" value="fixture"/></properties></tile>
</tileset>
