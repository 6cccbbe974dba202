<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crypt" tilewidth="16" tileheight="16" tilecount="64" columns="32">
 <image source="../art/crypt_tiles.png" width="512" height="32"/>
 <tile id="14" type="water">
 </tile>
 <tile id="15" type="water">
 </tile>
 <tile id="16" type="water">
 </tile>
 <tile id="17" type="water">
 </tile>
 <tile id="19" type="water">
 </tile>
 <tile id="20" type="water">
 </tile>
 <tile id="21" type="water">
 </tile>
 <tile id="26" type="water">
 </tile>
 <tile id="27" type="water">
 </tile>
 <tile id="28" type="water">
 </tile>
 <tile id="29" type="water">
 </tile>
 <tile id="30" type="water">
 </tile>
 <tile id="31" type="water">
 </tile>
 <tile id="34" type="water">
 </tile>
 <tile id="35" type="water">
 </tile>
 <tile id="37" type="water">
 </tile>
 <tile id="40" type="water">
 </tile>
 <tile id="41" type="water">
 </tile>
 <tile id="45" type="water">
 </tile>
 <tile id="46" type="water">
 </tile>
 <tile id="47" type="water">
 </tile>
 <tile id="48" type="water">
 </tile>
</tileset>
