<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sgstudio-project">
    <comment>SignGuide Studio project</comment>
    <comment xml:lang="el">Έργο του SignGuide Studio</comment>
    <icon name="sgstudio"/>
    <glob pattern="*.sgproject"/>
  </mime-type>
</mime-info>
