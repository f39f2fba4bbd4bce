<?xml version="1.0" encoding="UTF-8"?>
<!-- Which files have the types that the desktop entry names. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-duskwright-mode">
    <comment>Duskwright mode</comment>
    <sub-class-of type="application/zip"/>
    <icon name="duskwright-studio"/>
    <glob pattern="*.duskmode"/>
  </mime-type>
  <mime-type type="application/x-duskwright-session">
    <comment>Duskwright session</comment>
    <sub-class-of type="application/json"/>
    <icon name="duskwright-studio"/>
    <glob pattern="*.dusksession"/>
  </mime-type>
</mime-info>
