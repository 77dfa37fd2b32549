<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ganitha">
    <comment>Ganitha worksheet</comment>
    <icon name="ganitha"/>
    <glob pattern="*.ganitha"/>
  </mime-type>
</mime-info>
