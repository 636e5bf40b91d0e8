<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="objects" tilewidth="192" tileheight="322" tilecount="132" columns="0" objectalignment="center">
 <tile id="0" type="rat_warren">
  <image source="objects/rat_warren.png" />
 </tile>
 <tile id="1" type="wolf_den">
  <image source="objects/wolf_den.png" />
 </tile>
 <tile id="2" type="goblin_camp">
  <image source="objects/goblin_camp.png" />
 </tile>
 <tile id="3" type="goblin_fort">
  <image source="objects/goblin_fort.png" />
 </tile>
 <tile id="4" type="slime_pit">
  <image source="objects/slime_pit.png" />
 </tile>
 <tile id="5" type="bandit_hideout">
  <image source="objects/bandit_hideout.png" />
 </tile>
 <tile id="6" type="barrow">
  <image source="objects/barrow.png" />
 </tile>
 <tile id="7" type="orc_hold">
  <image source="objects/orc_hold.png" />
 </tile>
 <tile id="8" type="troll_cave">
  <image source="objects/troll_cave.png" />
 </tile>
 <tile id="9" type="dragon_roost">
  <image source="objects/dragon_roost.png" />
 </tile>
 <tile id="10" type="castle">
  <image source="objects/castle.png" />
 </tile>
 <tile id="11" type="warrior_guild">
  <image source="objects/warrior_guild.png" />
 </tile>
 <tile id="12" type="ranger_guild">
  <image source="objects/ranger_guild.png" />
 </tile>
 <tile id="13" type="rogue_guild">
  <image source="objects/rogue_guild.png" />
 </tile>
 <tile id="14" type="cleric_guild">
  <image source="objects/cleric_guild.png" />
 </tile>
 <tile id="15" type="wizard_guild">
  <image source="objects/wizard_guild.png" />
 </tile>
 <tile id="16" type="dwarf_guild">
  <image source="objects/dwarf_guild.png" />
 </tile>
 <tile id="17" type="paladin_guild">
  <image source="objects/paladin_guild.png" />
 </tile>
 <tile id="18" type="necromancer_guild">
  <image source="objects/necromancer_guild.png" />
 </tile>
 <tile id="19" type="market">
  <image source="objects/market.png" />
 </tile>
 <tile id="20" type="smithy">
  <image source="objects/smithy.png" />
 </tile>
 <tile id="21" type="house">
  <image source="objects/house.png" />
 </tile>
 <tile id="22" type="tower">
  <image source="objects/tower.png" />
 </tile>
 <tile id="23" type="tavern">
  <image source="objects/tavern.png" />
 </tile>
 <tile id="24" type="library">
  <image source="objects/library.png" />
 </tile>
 <tile id="25" type="tax_office">
  <image source="objects/tax_office.png" />
 </tile>
 <tile id="26" type="trading_post">
  <image source="objects/trading_post.png" />
 </tile>
 <tile id="27" type="temple">
  <image source="objects/temple.png" />
 </tile>
 <tile id="28" type="wall">
  <image source="objects/wall.png" />
 </tile>
 <tile id="29" type="gate">
  <image source="objects/gate.png" />
 </tile>
 <tile id="30" type="crypt">
  <image source="objects/crypt.png" />
 </tile>
 <tile id="31" type="spire">
  <image source="objects/spire.png" />
 </tile>
 <tile id="32" type="warrior">
  <image source="objects/warrior.png" />
 </tile>
 <tile id="33" type="ranger">
  <image source="objects/ranger.png" />
 </tile>
 <tile id="34" type="rogue">
  <image source="objects/rogue.png" />
 </tile>
 <tile id="35" type="wizard">
  <image source="objects/wizard.png" />
 </tile>
 <tile id="36" type="cleric">
  <image source="objects/cleric.png" />
 </tile>
 <tile id="37" type="paladin">
  <image source="objects/paladin.png" />
 </tile>
 <tile id="38" type="necromancer">
  <image source="objects/necromancer.png" />
 </tile>
 <tile id="39" type="dwarf">
  <image source="objects/dwarf.png" />
 </tile>
 <tile id="40" type="giant_rat">
  <image source="objects/giant_rat.png" />
 </tile>
 <tile id="41" type="goblin">
  <image source="objects/goblin.png" />
 </tile>
 <tile id="42" type="goblin_archer">
  <image source="objects/goblin_archer.png" />
 </tile>
 <tile id="43" type="dire_wolf">
  <image source="objects/dire_wolf.png" />
 </tile>
 <tile id="44" type="slime">
  <image source="objects/slime.png" />
 </tile>
 <tile id="45" type="slimelet">
  <image source="objects/slimelet.png" />
 </tile>
 <tile id="46" type="bandit">
  <image source="objects/bandit.png" />
 </tile>
 <tile id="47" type="skeleton">
  <image source="objects/skeleton.png" />
 </tile>
 <tile id="48" type="orc_brute">
  <image source="objects/orc_brute.png" />
 </tile>
 <tile id="49" type="troll">
  <image source="objects/troll.png" />
 </tile>
 <tile id="50" type="dragon">
  <image source="objects/dragon.png" />
 </tile>
 <tile id="51" type="renegade">
  <image source="objects/renegade.png" />
 </tile>
 <tile id="52" type="warlock">
  <image source="objects/warlock.png" />
 </tile>
 <tile id="53" type="gnashtooth">
  <image source="objects/gnashtooth.png" />
 </tile>
 <tile id="54" type="redhand">
  <image source="objects/redhand.png" />
 </tile>
 <tile id="55" type="barrow_king">
  <image source="objects/barrow_king.png" />
 </tile>
 <tile id="56" type="chest">
  <image source="objects/chest.png" />
 </tile>
 <tile id="57" type="wagon">
  <image source="objects/wagon.png" />
 </tile>
 <tile id="58" type="cache">
  <image source="objects/cache.png" />
 </tile>
 <tile id="59" type="treasure">
  <image source="objects/treasure.png" />
 </tile>
 <tile id="60" type="spider_nest">
  <image source="objects/spider_nest.png" />
 </tile>
 <tile id="61" type="harpy_crag">
  <image source="objects/harpy_crag.png" />
 </tile>
 <tile id="62" type="ruined_abbey">
  <image source="objects/ruined_abbey.png" />
 </tile>
 <tile id="63" type="war_camp">
  <image source="objects/war_camp.png" />
 </tile>
 <tile id="64" type="ice_spire">
  <image source="objects/ice_spire.png" />
 </tile>
 <tile id="65" type="thieves_den">
  <image source="objects/thieves_den.png" />
 </tile>
 <tile id="66" type="hag_hut">
  <image source="objects/hag_hut.png" />
 </tile>
 <tile id="67" type="boar">
  <image source="objects/boar.png" />
 </tile>
 <tile id="68" type="burrower">
  <image source="objects/burrower.png" />
 </tile>
 <tile id="69" type="harpy">
  <image source="objects/harpy.png" />
 </tile>
 <tile id="70" type="giant_spider">
  <image source="objects/giant_spider.png" />
 </tile>
 <tile id="71" type="spiderling">
  <image source="objects/spiderling.png" />
 </tile>
 <tile id="72" type="egg_sac">
  <image source="objects/egg_sac.png" />
 </tile>
 <tile id="73" type="broodmother">
  <image source="objects/broodmother.png" />
 </tile>
 <tile id="74" type="ghoul">
  <image source="objects/ghoul.png" />
 </tile>
 <tile id="75" type="wraith">
  <image source="objects/wraith.png" />
 </tile>
 <tile id="76" type="bone_knight">
  <image source="objects/bone_knight.png" />
 </tile>
 <tile id="77" type="banshee">
  <image source="objects/banshee.png" />
 </tile>
 <tile id="78" type="phylactery">
  <image source="objects/phylactery.png" />
 </tile>
 <tile id="79" type="pale_abbot">
  <image source="objects/pale_abbot.png" />
 </tile>
 <tile id="80" type="goblin_shaman">
  <image source="objects/goblin_shaman.png" />
 </tile>
 <tile id="81" type="goblin_sapper">
  <image source="objects/goblin_sapper.png" />
 </tile>
 <tile id="82" type="wolf_rider">
  <image source="objects/wolf_rider.png" />
 </tile>
 <tile id="83" type="ogre">
  <image source="objects/ogre.png" />
 </tile>
 <tile id="84" type="war_totem">
  <image source="objects/war_totem.png" />
 </tile>
 <tile id="85" type="iron_hog">
  <image source="objects/iron_hog.png" />
 </tile>
 <tile id="86" type="ice_imp">
  <image source="objects/ice_imp.png" />
 </tile>
 <tile id="87" type="ice_guard">
  <image source="objects/ice_guard.png" />
 </tile>
 <tile id="88" type="frost_witch">
  <image source="objects/frost_witch.png" />
 </tile>
 <tile id="89" type="yeti">
  <image source="objects/yeti.png" />
 </tile>
 <tile id="90" type="mammoth">
  <image source="objects/mammoth.png" />
 </tile>
 <tile id="91" type="ice_pillar">
  <image source="objects/ice_pillar.png" />
 </tile>
 <tile id="92" type="rime_jarl">
  <image source="objects/rime_jarl.png" />
 </tile>
 <tile id="93" type="cutpurse">
  <image source="objects/cutpurse.png" />
 </tile>
 <tile id="94" type="pavisier">
  <image source="objects/pavisier.png" />
 </tile>
 <tile id="95" type="assassin">
  <image source="objects/assassin.png" />
 </tile>
 <tile id="96" type="trapper">
  <image source="objects/trapper.png" />
 </tile>
 <tile id="97" type="bog_toad">
  <image source="objects/bog_toad.png" />
 </tile>
 <tile id="98" type="wisp">
  <image source="objects/wisp.png" />
 </tile>
 <tile id="99" type="bog_hag">
  <image source="objects/bog_hag.png" />
 </tile>
 <tile id="100" type="hydra">
  <image source="objects/hydra.png" />
 </tile>
 <tile id="101" type="traveller">
  <image source="objects/traveller.png" />
 </tile>
 <tile id="102" type="reeve">
  <image source="objects/reeve.png" />
 </tile>
 <tile id="103" type="beastmaster">
  <image source="objects/beastmaster.png" />
 </tile>
 <tile id="104" type="monk">
  <image source="objects/monk.png" />
 </tile>
 <tile id="105" type="witch">
  <image source="objects/witch.png" />
 </tile>
 <tile id="106" type="stormcaller">
  <image source="objects/stormcaller.png" />
 </tile>
 <tile id="107" type="reaper">
  <image source="objects/reaper.png" />
 </tile>
 <tile id="108" type="elf">
  <image source="objects/elf.png" />
 </tile>
 <tile id="109" type="gnome">
  <image source="objects/gnome.png" />
 </tile>
 <tile id="110" type="giant">
  <image source="objects/giant.png" />
 </tile>
 <tile id="111" type="mine">
  <image source="objects/mine.png" />
 </tile>
 <tile id="112" type="hamlet">
  <image source="objects/hamlet.png" />
 </tile>
 <tile id="113" type="mill">
  <image source="objects/mill.png" />
 </tile>
 <tile id="114" type="old_ruin">
  <image source="objects/old_ruin.png" />
 </tile>
 <tile id="115" type="toll_house">
  <image source="objects/toll_house.png" />
 </tile>
 <tile id="116" type="tourney_ground">
  <image source="objects/tourney_ground.png" />
 </tile>
 <tile id="117" type="fairground">
  <image source="objects/fairground.png" />
 </tile>
 <tile id="118" type="enchanter">
  <image source="objects/enchanter.png" />
 </tile>
 <tile id="119" type="great_work">
  <image source="objects/great_work.png" />
 </tile>
 <tile id="120" type="hearth_shrine">
  <image source="objects/hearth_shrine.png" />
 </tile>
 <tile id="121" type="hunt_shrine">
  <image source="objects/hunt_shrine.png" />
 </tile>
 <tile id="122" type="sun_shrine">
  <image source="objects/sun_shrine.png" />
 </tile>
 <tile id="123" type="moon_shrine">
  <image source="objects/moon_shrine.png" />
 </tile>
 <tile id="124" type="storm_shrine">
  <image source="objects/storm_shrine.png" />
 </tile>
 <tile id="125" type="grave_shrine">
  <image source="objects/grave_shrine.png" />
 </tile>
 <tile id="126" type="elf_quarter">
  <image source="objects/elf_quarter.png" />
 </tile>
 <tile id="127" type="gnome_quarter">
  <image source="objects/gnome_quarter.png" />
 </tile>
 <tile id="128" type="giant_quarter">
  <image source="objects/giant_quarter.png" />
 </tile>
 <tile id="129" type="gaming_house">
  <image source="objects/gaming_house.png" />
 </tile>
 <tile id="130" type="slum">
  <image source="objects/slum.png" />
 </tile>
 <tile id="131" type="slum_rat">
  <image source="objects/slum_rat.png" />
 </tile>
</tileset>
