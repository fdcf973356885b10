<tileset name="tiles" tilewidth="16" tileheight="24" tilecount="4" columns="4">
 <image source="strip.png"/>
 <tile id="1">
  <objectgroup><object id="1" name="head" x="5" y="1" width="8" height="6"/></objectgroup>
  <animation><frame tileid="1" duration="70"/><frame tileid="2" duration="70"/></animation>
 </tile>
</tileset>
