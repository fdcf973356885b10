<TextureAtlas imagePath="lost.png">
<SubTexture name="stand_0" x="1" y="2" width="8" height="23" frameX="-4" frameY="-1" frameWidth="16" frameHeight="24"/>
<SubTexture name="stride_0" x="27" y="2" width="10" height="23" frameX="-3" frameY="-1" frameWidth="16" frameHeight="24"/>
<SubTexture name="punch_0" x="53" y="2" width="11" height="23" frameX="-4" frameY="-1" frameWidth="16" frameHeight="24"/>
</TextureAtlas>
