<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="temple" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="../art/temple.png" width="256" height="112"/>
 <tile id="0">
  <properties>
   <property name="gem" type="int" value="0"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="gem" type="int" value="0"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="gem" type="int" value="1"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="gem" type="int" value="1"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="gem" type="int" value="2"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="gem" type="int" value="2"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="gem" type="int" value="3"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="gem" type="int" value="3"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="gem" type="int" value="4"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="gem" type="int" value="4"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="gem" type="int" value="5"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="gem" type="int" value="5"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="gem" type="int" value="6"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="gem" type="int" value="6"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="gem" type="int" value="7"/>
   <property name="hits" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="gem" type="int" value="7"/>
   <property name="hits" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16" type="cracked left">
  <properties>
   <property name="gem" type="int" value="7"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17" type="cracked right">
  <properties>
   <property name="gem" type="int" value="7"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="gem" type="int" value="8"/>
   <property name="hits" type="int" value="3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="gem" type="int" value="8"/>
   <property name="hits" type="int" value="3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22" type="chipped left">
  <properties>
   <property name="gem" type="int" value="8"/>
   <property name="hits" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23" type="chipped right">
  <properties>
   <property name="gem" type="int" value="8"/>
   <property name="hits" type="int" value="2"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24" type="worn left">
  <properties>
   <property name="gem" type="int" value="8"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25" type="worn right">
  <properties>
   <property name="gem" type="int" value="8"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="explosive" type="bool" value="true"/>
   <property name="gem" type="int" value="1"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="26" duration="160"/>
   <frame tileid="27" duration="160"/>
   <frame tileid="28" duration="160"/>
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="explosive" type="bool" value="true"/>
   <property name="gem" type="int" value="1"/>
   <property name="hits" type="int" value="1"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="29" duration="160"/>
   <frame tileid="30" duration="160"/>
   <frame tileid="31" duration="160"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="260"/>
   <frame tileid="33" duration="260"/>
   <frame tileid="34" duration="260"/>
   <frame tileid="35" duration="260"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="260"/>
   <frame tileid="37" duration="260"/>
   <frame tileid="38" duration="260"/>
   <frame tileid="39" duration="260"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="260"/>
   <frame tileid="41" duration="260"/>
   <frame tileid="42" duration="260"/>
   <frame tileid="43" duration="260"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="260"/>
   <frame tileid="45" duration="260"/>
   <frame tileid="46" duration="260"/>
   <frame tileid="47" duration="260"/>
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
