<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="spike" tilewidth="8" tileheight="8" tilecount="1" columns="1">
 <properties>
  <property name="hitloom:origin" value="4,8"/>
  <property name="hitloom:parts">[
{"name": "body", "kind": "hurt"}
]</property>
  <property name="hitloom:export" value="Exported by Hitloom from exported.hitloom.json. The next export replaces the shapes, animations and properties that it wrote."/>
 </properties>
 <image source="../spike.png" width="8" height="8"/>
 <tile id="0">
  <properties>
   <property name="hitloom:name" value="spike"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" name="body" type="hurt" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
</tileset>
