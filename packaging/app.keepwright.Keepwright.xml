<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-keepwright">
    <comment>Keepwright design</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.keepwright.Keepwright"/>
    <!-- Not the empty ".keep" that holds a folder in git. -->
    <glob pattern="?*.keep"/>
  </mime-type>
  <mime-type type="application/x-universal-vtt">
    <comment>Universal VTT map</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.dd2vtt"/>
    <glob pattern="*.uvtt"/>
    <glob pattern="*.df2vtt"/>
  </mime-type>
</mime-info>
