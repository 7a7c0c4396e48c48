<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nqueens+json">
    <comment>N-Queens saved run</comment>
    <sub-class-of type="application/json"/>
    <icon name="nqueens"/>
    <glob pattern="*.nqueens"/>
  </mime-type>
</mime-info>
