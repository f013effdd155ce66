<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-keepwright">
    <comment>Keepwright design</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.keepwright.Keepwright"/>
    <!-- Not the empty ".keep" that holds a folder in git. -->
    <glob pattern="?*.keep"/>
  </mime-type>
</mime-info>
