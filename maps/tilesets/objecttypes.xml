<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="rat_warren" color="#d8443c">
  <property name="hp" type="int" default="1200" />
  <property name="defence" type="int" default="2" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="breed_ticks" type="int" default="100" />
  <property name="capacity" type="int" default="4" />
  <property name="chest" type="int" default="300" />
  <property name="experience" type="int" default="120" />
  <property name="raids.first_seconds" type="int" default="100" />
  <property name="raids.every_seconds" type="int" default="150" />
  <property name="raids.size" type="int" default="3" />
  <property name="raids.growth" type="int" default="1" />
  <property name="raids.largest" type="int" default="8" />
  <property name="sallies.0" type="int" default="3" />
  <property name="sallies.1" type="int" default="4" />
  <property name="sallies.2" type="int" default="5" />
  <property name="stray_seconds" type="int" default="30" />
 </objecttype>
 <objecttype name="wolf_den" color="#d8443c">
  <property name="hp" type="int" default="2600" />
  <property name="defence" type="int" default="3" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="breed_ticks" type="int" default="150" />
  <property name="capacity" type="int" default="5" />
  <property name="chest" type="int" default="600" />
  <property name="experience" type="int" default="240" />
  <property name="raids.first_seconds" type="int" default="240" />
  <property name="raids.every_seconds" type="int" default="150" />
  <property name="raids.size" type="int" default="3" />
  <property name="raids.growth" type="int" default="1" />
  <property name="raids.largest" type="int" default="6" />
  <property name="sallies.0" type="int" default="3" />
  <property name="sallies.1" type="int" default="4" />
  <property name="sallies.2" type="int" default="5" />
  <property name="stray_seconds" type="int" default="40" />
 </objecttype>
 <objecttype name="goblin_camp" color="#d8443c">
  <property name="hp" type="int" default="4000" />
  <property name="defence" type="int" default="4" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="breed_ticks" type="int" default="100" />
  <property name="capacity" type="int" default="8" />
  <property name="chest" type="int" default="900" />
  <property name="experience" type="int" default="400" />
  <property name="raids.first_seconds" type="int" default="450" />
  <property name="raids.every_seconds" type="int" default="180" />
  <property name="raids.size" type="int" default="3" />
  <property name="raids.growth" type="int" default="1" />
  <property name="raids.largest" type="int" default="8" />
  <property name="sallies.0" type="int" default="5" />
  <property name="sallies.1" type="int" default="5" />
  <property name="sallies.2" type="int" default="6" />
  <property name="sallies.3" type="int" default="7" />
  <property name="stray_seconds" type="int" default="40" />
 </objecttype>
 <objecttype name="goblin_fort" color="#d8443c">
  <property name="hp" type="int" default="5000" />
  <property name="defence" type="int" default="5" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="12" />
  <property name="reach" type="float" default="6.0" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="breed_ticks" type="int" default="60" />
  <property name="capacity" type="int" default="8" />
  <property name="chest" type="int" default="1500" />
  <property name="experience" type="int" default="600" />
  <property name="raids.first_seconds" type="int" default="810" />
  <property name="raids.every_seconds" type="int" default="150" />
  <property name="raids.size" type="int" default="6" />
  <property name="raids.growth" type="int" default="1" />
  <property name="raids.largest" type="int" default="12" />
  <property name="sallies.0" type="int" default="6" />
  <property name="sallies.1" type="int" default="7" />
  <property name="sallies.2" type="int" default="8" />
  <property name="sallies.3" type="int" default="9" />
  <property name="stray_seconds" type="int" default="12" />
 </objecttype>
 <objecttype name="slime_pit" color="#d8443c">
  <property name="hp" type="int" default="1000" />
  <property name="defence" type="int" default="1" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="breed_ticks" type="int" default="120" />
  <property name="capacity" type="int" default="4" />
  <property name="chest" type="int" default="300" />
  <property name="experience" type="int" default="120" />
  <property name="raids.first_seconds" type="int" default="120" />
  <property name="raids.every_seconds" type="int" default="160" />
  <property name="raids.size" type="int" default="2" />
  <property name="raids.growth" type="int" default="1" />
  <property name="raids.largest" type="int" default="6" />
  <property name="sallies.0" type="int" default="2" />
  <property name="sallies.1" type="int" default="3" />
  <property name="stray_seconds" type="int" default="0" />
 </objecttype>
 <objecttype name="bandit_hideout" color="#d8443c">
  <property name="hp" type="int" default="3000" />
  <property name="defence" type="int" default="3" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="breed_ticks" type="int" default="200" />
  <property name="capacity" type="int" default="5" />
  <property name="chest" type="int" default="900" />
  <property name="experience" type="int" default="350" />
  <property name="raids.first_seconds" type="int" default="480" />
  <property name="raids.every_seconds" type="int" default="240" />
  <property name="raids.size" type="int" default="2" />
  <property name="raids.growth" type="int" default="1" />
  <property name="raids.largest" type="int" default="6" />
  <property name="sallies.0" type="int" default="3" />
  <property name="sallies.1" type="int" default="3" />
  <property name="sallies.2" type="int" default="4" />
  <property name="stray_seconds" type="int" default="90" />
 </objecttype>
 <objecttype name="barrow" color="#d8443c">
  <property name="hp" type="int" default="3500" />
  <property name="defence" type="int" default="5" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="breed_ticks" type="int" default="150" />
  <property name="capacity" type="int" default="6" />
  <property name="chest" type="int" default="1000" />
  <property name="experience" type="int" default="450" />
  <property name="raids.first_seconds" type="int" default="780" />
  <property name="raids.every_seconds" type="int" default="240" />
  <property name="raids.size" type="int" default="3" />
  <property name="raids.growth" type="int" default="1" />
  <property name="raids.largest" type="int" default="8" />
  <property name="sallies.0" type="int" default="3" />
  <property name="sallies.1" type="int" default="4" />
  <property name="sallies.2" type="int" default="5" />
  <property name="stray_seconds" type="int" default="0" />
 </objecttype>
 <objecttype name="orc_hold" color="#d8443c">
  <property name="hp" type="int" default="4500" />
  <property name="defence" type="int" default="5" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="breed_ticks" type="int" default="250" />
  <property name="capacity" type="int" default="4" />
  <property name="chest" type="int" default="1200" />
  <property name="experience" type="int" default="500" />
  <property name="raids.first_seconds" type="int" default="960" />
  <property name="raids.every_seconds" type="int" default="240" />
  <property name="raids.size" type="int" default="2" />
  <property name="raids.growth" type="int" default="1" />
  <property name="raids.largest" type="int" default="6" />
  <property name="sallies.0" type="int" default="2" />
  <property name="sallies.1" type="int" default="3" />
  <property name="sallies.2" type="int" default="3" />
  <property name="stray_seconds" type="int" default="0" />
 </objecttype>
 <objecttype name="troll_cave" color="#d8443c">
  <property name="hp" type="int" default="3000" />
  <property name="defence" type="int" default="6" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="breed_ticks" type="int" default="450" />
  <property name="capacity" type="int" default="2" />
  <property name="chest" type="int" default="1200" />
  <property name="experience" type="int" default="500" />
  <property name="raids.first_seconds" type="int" default="1200" />
  <property name="raids.every_seconds" type="int" default="360" />
  <property name="raids.size" type="int" default="1" />
  <property name="raids.growth" type="int" default="1" />
  <property name="raids.largest" type="int" default="3" />
  <property name="sallies.0" type="int" default="1" />
  <property name="sallies.1" type="int" default="1" />
  <property name="stray_seconds" type="int" default="0" />
 </objecttype>
 <objecttype name="dragon_roost" color="#d8443c">
  <property name="hp" type="int" default="4000" />
  <property name="defence" type="int" default="6" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="breed_ticks" type="int" default="3000" />
  <property name="capacity" type="int" default="0" />
  <property name="chest" type="int" default="3000" />
  <property name="experience" type="int" default="600" />
  <property name="sallies.0" type="int" default="1" />
  <property name="stray_seconds" type="int" default="0" />
 </objecttype>
 <objecttype name="castle" color="#3f7fe0">
  <property name="level" type="int" default="1" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="warrior_guild" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="ranger_guild" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="rogue_guild" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="cleric_guild" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="wizard_guild" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="dwarf_guild" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="paladin_guild" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="necromancer_guild" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="market" color="#3f7fe0">
  <property name="level" type="int" default="1" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="smithy" color="#3f7fe0">
  <property name="level" type="int" default="1" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="house" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="tower" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="tavern" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="library" color="#3f7fe0">
  <property name="level" type="int" default="1" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="tax_office" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="trading_post" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="temple" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="wall" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="gate" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="crypt" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="spire" color="#3f7fe0">
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="warrior" color="#3f7fe0">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="90" />
  <property name="defence" type="int" default="2" />
  <property name="speed" type="float" default="0.32" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="7.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="10" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="courage" type="float" default="1.3" />
  <property name="greed" type="float" default="0.9" />
  <property name="luck" type="float" default="1.0" />
  <property name="likes.hunt" type="float" default="20.0" />
  <property name="likes.prowl" type="float" default="24.0" />
  <property name="likes.defend" type="float" default="25.0" />
  <property name="likes.explore" type="float" default="-12.0" />
  <property name="likes_bounties.slay" type="float" default="10.0" />
  <property name="likes_bounties.destroy" type="float" default="8.0" />
  <property name="likes_bounties.explore" type="float" default="-4.0" />
  <property name="likes_bounties.rally" type="float" default="15.0" />
  <property name="skills.cleave" type="int" default="2" />
  <property name="skills.war_cry" type="int" default="4" />
  <property name="skills.second_wind" type="int" default="7" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="ranger" color="#3f7fe0">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="60" />
  <property name="defence" type="int" default="0" />
  <property name="speed" type="float" default="0.38" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="10.0" />
  <property name="lookout_seconds" type="int" default="20" />
  <property name="attack" type="int" default="9" />
  <property name="reach" type="float" default="5.5" />
  <property name="keeps_distance" type="float" default="3.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="courage" type="float" default="1.0" />
  <property name="greed" type="float" default="1.0" />
  <property name="luck" type="float" default="1.0" />
  <property name="likes.explore" type="float" default="14.0" />
  <property name="likes.hunt" type="float" default="2.0" />
  <property name="likes.prowl" type="float" default="-10.0" />
  <property name="likes.defend" type="float" default="-6.0" />
  <property name="likes_bounties.explore" type="float" default="20.0" />
  <property name="likes_bounties.slay" type="float" default="4.0" />
  <property name="skills.aimed_shot" type="int" default="2" />
  <property name="skills.hobble" type="int" default="4" />
  <property name="skills.volley" type="int" default="7" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="rogue" color="#3f7fe0">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="55" />
  <property name="defence" type="int" default="1" />
  <property name="speed" type="float" default="0.4" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="8.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="9" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="courage" type="float" default="0.9" />
  <property name="greed" type="float" default="1.7" />
  <property name="luck" type="float" default="1.0" />
  <property name="likes.loot" type="float" default="14.0" />
  <property name="likes.defend" type="float" default="-12.0" />
  <property name="likes.explore" type="float" default="-8.0" />
  <property name="likes.prowl" type="float" default="-12.0" />
  <property name="likes.hunt" type="float" default="-4.0" />
  <property name="likes_bounties.destroy" type="float" default="-20.0" />
  <property name="skills.backstab" type="int" default="2" />
  <property name="skills.quick_feet" type="int" default="4" />
  <property name="skills.knives" type="int" default="7" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="wizard" color="#3f7fe0">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="45" />
  <property name="defence" type="int" default="0" />
  <property name="speed" type="float" default="0.32" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="9.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="14" />
  <property name="reach" type="float" default="6.0" />
  <property name="keeps_distance" type="float" default="4.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="courage" type="float" default="0.8" />
  <property name="greed" type="float" default="1.0" />
  <property name="luck" type="float" default="1.0" />
  <property name="likes.explore" type="float" default="-14.0" />
  <property name="likes.prowl" type="float" default="-16.0" />
  <property name="likes.hunt" type="float" default="-6.0" />
  <property name="likes.loot" type="float" default="-8.0" />
  <property name="likes_bounties.destroy" type="float" default="8.0" />
  <property name="likes_bounties.explore" type="float" default="-10.0" />
  <property name="skills.fireball" type="int" default="1" />
  <property name="skills.frost" type="int" default="3" />
  <property name="skills.arcane_shell" type="int" default="6" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="cleric" color="#3f7fe0">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="60" />
  <property name="defence" type="int" default="1" />
  <property name="speed" type="float" default="0.37" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="8.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="6" />
  <property name="reach" type="float" default="4.5" />
  <property name="keeps_distance" type="float" default="3.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="courage" type="float" default="1.0" />
  <property name="greed" type="float" default="0.8" />
  <property name="luck" type="float" default="1.0" />
  <property name="likes.explore" type="float" default="-14.0" />
  <property name="likes.prowl" type="float" default="-20.0" />
  <property name="likes.hunt" type="float" default="-18.0" />
  <property name="likes.loot" type="float" default="-10.0" />
  <property name="likes.defend" type="float" default="-6.0" />
  <property name="likes_bounties.guard" type="float" default="10.0" />
  <property name="likes_bounties.explore" type="float" default="-10.0" />
  <property name="likes_bounties.rally" type="float" default="10.0" />
  <property name="skills.heal" type="int" default="1" />
  <property name="skills.shield" type="int" default="1" />
  <property name="skills.prayer" type="int" default="5" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="paladin" color="#3f7fe0">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="105" />
  <property name="defence" type="int" default="3" />
  <property name="speed" type="float" default="0.36" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="7.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="11" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="courage" type="float" default="1.3" />
  <property name="greed" type="float" default="0.6" />
  <property name="luck" type="float" default="1.0" />
  <property name="likes.explore" type="float" default="-14.0" />
  <property name="likes.prowl" type="float" default="-8.0" />
  <property name="likes.loot" type="float" default="-14.0" />
  <property name="likes.defend" type="float" default="12.0" />
  <property name="likes.storm" type="float" default="10.0" />
  <property name="likes_bounties.guard" type="float" default="20.0" />
  <property name="likes_bounties.destroy" type="float" default="16.0" />
  <property name="likes_bounties.explore" type="float" default="-8.0" />
  <property name="likes_bounties.rally" type="float" default="20.0" />
  <property name="skills.smite" type="int" default="2" />
  <property name="skills.lay_on_hands" type="int" default="4" />
  <property name="skills.aegis" type="int" default="7" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="necromancer" color="#3f7fe0">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="50" />
  <property name="defence" type="int" default="0" />
  <property name="speed" type="float" default="0.32" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="8.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="9" />
  <property name="reach" type="float" default="5.0" />
  <property name="keeps_distance" type="float" default="3.5" />
  <property name="siege_percent" type="int" default="100" />
  <property name="courage" type="float" default="1.0" />
  <property name="greed" type="float" default="1.1" />
  <property name="luck" type="float" default="1.0" />
  <property name="likes.explore" type="float" default="-12.0" />
  <property name="likes.prowl" type="float" default="-4.0" />
  <property name="likes.defend" type="float" default="-8.0" />
  <property name="likes_bounties.slay" type="float" default="10.0" />
  <property name="likes_bounties.guard" type="float" default="-8.0" />
  <property name="skills.raise_guard" type="int" default="1" />
  <property name="skills.drain" type="int" default="4" />
  <property name="skills.raise_host" type="int" default="6" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="dwarf" color="#3f7fe0">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="100" />
  <property name="defence" type="int" default="3" />
  <property name="speed" type="float" default="0.3" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="7.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="9" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="250" />
  <property name="courage" type="float" default="1.2" />
  <property name="greed" type="float" default="1.2" />
  <property name="luck" type="float" default="1.0" />
  <property name="likes.explore" type="float" default="-18.0" />
  <property name="likes.prowl" type="float" default="-20.0" />
  <property name="likes.hunt" type="float" default="-16.0" />
  <property name="likes.defend" type="float" default="-4.0" />
  <property name="likes_bounties.destroy" type="float" default="25.0" />
  <property name="likes_bounties.guard" type="float" default="8.0" />
  <property name="likes_bounties.explore" type="float" default="-25.0" />
  <property name="likes_bounties.slay" type="float" default="-20.0" />
  <property name="likes_bounties.rally" type="float" default="8.0" />
  <property name="skills.sunder" type="int" default="2" />
  <property name="skills.stoneskin" type="int" default="4" />
  <property name="skills.quake" type="int" default="7" />
  <property name="owner" type="int" default="1" />
 </objecttype>
 <objecttype name="giant_rat" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="18" />
  <property name="defence" type="int" default="0" />
  <property name="speed" type="float" default="0.3" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="6.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="6" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="40" />
  <property name="experience" type="int" default="12" />
  <property name="roams" type="float" default="12.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
 </objecttype>
 <objecttype name="goblin" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="42" />
  <property name="defence" type="int" default="1" />
  <property name="speed" type="float" default="0.3" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="6.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="10" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="70" />
  <property name="experience" type="int" default="26" />
  <property name="roams" type="float" default="10.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="25" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
 </objecttype>
 <objecttype name="goblin_archer" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="26" />
  <property name="defence" type="int" default="0" />
  <property name="speed" type="float" default="0.3" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="7.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="8" />
  <property name="reach" type="float" default="4.5" />
  <property name="keeps_distance" type="float" default="2.5" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="70" />
  <property name="experience" type="int" default="26" />
  <property name="roams" type="float" default="7.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
 </objecttype>
 <objecttype name="dire_wolf" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="45" />
  <property name="defence" type="int" default="1" />
  <property name="speed" type="float" default="0.55" />
  <property name="radius" type="float" default="0.38" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="7.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="10" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="85" />
  <property name="experience" type="int" default="28" />
  <property name="roams" type="float" default="16.0" />
  <property name="scent" type="float" default="24.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
 </objecttype>
 <objecttype name="slime" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="30" />
  <property name="defence" type="int" default="0" />
  <property name="speed" type="float" default="0.2" />
  <property name="radius" type="float" default="0.36" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="5.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="6" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="20" />
  <property name="experience" type="int" default="8" />
  <property name="roams" type="float" default="9.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
 </objecttype>
 <objecttype name="slimelet" color="#d8443c">
  <property name="scale" type="float" default="0.62" />
  <property name="hp" type="int" default="10" />
  <property name="defence" type="int" default="0" />
  <property name="speed" type="float" default="0.26" />
  <property name="radius" type="float" default="0.24" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="5.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="4" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="12" />
  <property name="experience" type="int" default="4" />
  <property name="roams" type="float" default="6.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
 </objecttype>
 <objecttype name="bandit" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="55" />
  <property name="defence" type="int" default="2" />
  <property name="speed" type="float" default="0.38" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="7.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="12" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="110" />
  <property name="experience" type="int" default="36" />
  <property name="roams" type="float" default="8.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
 </objecttype>
 <objecttype name="skeleton" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="45" />
  <property name="defence" type="int" default="4" />
  <property name="speed" type="float" default="0.28" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="6.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="11" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="90" />
  <property name="experience" type="int" default="38" />
  <property name="roams" type="float" default="9.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="50" />
 </objecttype>
 <objecttype name="orc_brute" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="100" />
  <property name="defence" type="int" default="4" />
  <property name="speed" type="float" default="0.28" />
  <property name="radius" type="float" default="0.4" />
  <property name="bulk" type="float" default="0.2" />
  <property name="sight" type="float" default="7.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="16" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="200" />
  <property name="loot" type="int" default="170" />
  <property name="experience" type="int" default="60" />
  <property name="roams" type="float" default="8.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
  <property name="below_percent" type="int" default="40" />
  <property name="phases.0.weapon.attack" type="int" default="21" />
  <property name="phases.0.weapon.reach" type="float" default="0.5" />
  <property name="phases.0.weapon.keeps_distance" type="float" default="0.0" />
  <property name="phases.0.weapon.siege_percent" type="int" default="200" />
  <property name="speed_percent" type="int" default="130" />
 </objecttype>
 <objecttype name="troll" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="200" />
  <property name="defence" type="int" default="5" />
  <property name="speed" type="float" default="0.26" />
  <property name="radius" type="float" default="0.45" />
  <property name="bulk" type="float" default="0.4" />
  <property name="sight" type="float" default="7.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="21" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="320" />
  <property name="experience" type="int" default="120" />
  <property name="roams" type="float" default="10.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="4" />
  <property name="rises_percent" type="int" default="0" />
 </objecttype>
 <objecttype name="dragon" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="4200" />
  <property name="defence" type="int" default="8" />
  <property name="speed" type="float" default="0.3" />
  <property name="radius" type="float" default="0.48" />
  <property name="bulk" type="float" default="0.9" />
  <property name="sight" type="float" default="9.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="42" />
  <property name="reach" type="float" default="1.0" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="1500" />
  <property name="experience" type="int" default="900" />
  <property name="roams" type="float" default="6.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
  <property name="skills.breath" type="int" default="1" />
 </objecttype>
 <objecttype name="renegade" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="110" />
  <property name="defence" type="int" default="2" />
  <property name="speed" type="float" default="0.33" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="8.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="11" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="300" />
  <property name="experience" type="int" default="110" />
  <property name="roams" type="float" default="8.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
  <property name="skills.cleave" type="int" default="1" />
  <property name="gear.weapon" type="int" default="2" />
  <property name="gear.armour" type="int" default="1" />
  <property name="gear.healing_potion" type="int" default="2" />
 </objecttype>
 <objecttype name="warlock" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="60" />
  <property name="defence" type="int" default="0" />
  <property name="speed" type="float" default="0.32" />
  <property name="radius" type="float" default="0.3" />
  <property name="bulk" type="float" default="0.0" />
  <property name="sight" type="float" default="8.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="11" />
  <property name="reach" type="float" default="5.0" />
  <property name="keeps_distance" type="float" default="3.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="260" />
  <property name="experience" type="int" default="90" />
  <property name="roams" type="float" default="8.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
  <property name="skills.blight" type="int" default="1" />
  <property name="gear.weapon" type="int" default="1" />
  <property name="gear.healing_potion" type="int" default="1" />
  <property name="gear.death_ward" type="int" default="1" />
 </objecttype>
 <objecttype name="gnashtooth" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="3400" />
  <property name="defence" type="int" default="6" />
  <property name="speed" type="float" default="0.3" />
  <property name="radius" type="float" default="0.45" />
  <property name="bulk" type="float" default="0.45" />
  <property name="sight" type="float" default="8.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="34" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="800" />
  <property name="experience" type="int" default="600" />
  <property name="roams" type="float" default="4.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
  <property name="phases.0.below_percent" type="int" default="66" />
  <property name="phases.0.speed_percent" type="int" default="100" />
  <property name="phases.1.below_percent" type="int" default="33" />
  <property name="phases.1.speed_percent" type="int" default="135" />
 </objecttype>
 <objecttype name="redhand" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="2400" />
  <property name="defence" type="int" default="4" />
  <property name="speed" type="float" default="0.34" />
  <property name="radius" type="float" default="0.34" />
  <property name="bulk" type="float" default="0.2" />
  <property name="sight" type="float" default="9.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="28" />
  <property name="reach" type="float" default="6.0" />
  <property name="keeps_distance" type="float" default="3.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="700" />
  <property name="experience" type="int" default="500" />
  <property name="roams" type="float" default="4.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
  <property name="phases.0.below_percent" type="int" default="60" />
  <property name="phases.0.speed_percent" type="int" default="100" />
  <property name="phases.1.below_percent" type="int" default="25" />
  <property name="phases.1.weapon.attack" type="int" default="32" />
  <property name="phases.1.weapon.reach" type="float" default="0.5" />
  <property name="phases.1.weapon.keeps_distance" type="float" default="0.0" />
  <property name="phases.1.weapon.siege_percent" type="int" default="100" />
  <property name="phases.1.speed_percent" type="int" default="140" />
 </objecttype>
 <objecttype name="barrow_king" color="#d8443c">
  <property name="scale" type="float" default="1.0" />
  <property name="hp" type="int" default="3800" />
  <property name="defence" type="int" default="7" />
  <property name="speed" type="float" default="0.27" />
  <property name="radius" type="float" default="0.42" />
  <property name="bulk" type="float" default="0.45" />
  <property name="sight" type="float" default="8.0" />
  <property name="lookout_seconds" type="int" default="0" />
  <property name="attack" type="int" default="36" />
  <property name="reach" type="float" default="0.5" />
  <property name="keeps_distance" type="float" default="0.0" />
  <property name="siege_percent" type="int" default="100" />
  <property name="loot" type="int" default="1000" />
  <property name="experience" type="int" default="700" />
  <property name="roams" type="float" default="4.0" />
  <property name="scent" type="float" default="0.0" />
  <property name="flees_below_percent" type="int" default="0" />
  <property name="regenerates" type="int" default="0" />
  <property name="rises_percent" type="int" default="0" />
  <property name="phases.0.below_percent" type="int" default="70" />
  <property name="phases.0.weapon.attack" type="int" default="28" />
  <property name="phases.0.weapon.reach" type="float" default="5.0" />
  <property name="phases.0.weapon.keeps_distance" type="float" default="3.0" />
  <property name="phases.0.weapon.siege_percent" type="int" default="100" />
  <property name="phases.0.speed_percent" type="int" default="100" />
  <property name="phases.1.below_percent" type="int" default="30" />
  <property name="phases.1.weapon.attack" type="int" default="36" />
  <property name="phases.1.weapon.reach" type="float" default="0.5" />
  <property name="phases.1.weapon.keeps_distance" type="float" default="0.0" />
  <property name="phases.1.weapon.siege_percent" type="int" default="100" />
  <property name="phases.1.speed_percent" type="int" default="100" />
 </objecttype>
 <objecttype name="place" color="#e8c04a" />
 <objecttype name="region" color="#e8c04a" />
 <objecttype name="chest" color="#e8c04a">
  <property name="gold" type="int" default="100" />
 </objecttype>
 <objecttype name="wagon" color="#e8c04a">
  <property name="guards" type="string" default="" />
 </objecttype>
 <objecttype name="cache" color="#e8c04a">
  <property name="guards" type="string" default="" />
 </objecttype>
 <objecttype name="treasure" color="#e8c04a" />
 <objecttype name="lord" color="#d8443c">
  <property name="people" type="string" default="guard" />
  <property name="role" type="string" default="none" />
  <property name="traits" type="string" default="" />
  <property name="liege" type="object" default="0" />
  <property name="foe" type="object" default="0" />
  <property name="men" type="int" default="1000" />
  <property name="riders" type="bool" default="false" />
  <property name="mounted" type="bool" default="false" />
  <property name="recklessness" type="int" default="150" />
  <property name="seat" type="bool" default="false" />
  <property name="fellow" type="object" default="0" />
  <property name="friend" type="object" default="0" />
 </objecttype>
 <objecttype name="home_gate" color="#3f7fe0" />
 <objecttype name="mist" color="#a58fd8" />
 <objecttype name="charted" color="#5cb87a" />
 <objecttype name="sun_crown" color="#e8c04a" />
 <objecttype name="heirs_crown" color="#e8c04a" />
 <objecttype name="spell" color="#e8c04a" />
 <objecttype name="runes" color="#e8c04a" />
</objecttypes>
