<tileset name="tiles" tilewidth="16" tileheight="24" tilecount="3" columns="3">
 <image source="strip.png"/>
 <tile id="0">
  <objectgroup><object id="1" name="head" x="5" y="1" width="6" height="6"/></objectgroup>
  <animation><frame tileid="0" duration="70"/><frame tileid="1" duration="70"/></animation>
 </tile>
</tileset>
