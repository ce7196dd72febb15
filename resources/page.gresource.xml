<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>page/page.css</file>
    <file>page/page.html</file>
    <file>page/controls.js</file>
    <file>page/data.js</file>
    <file>page/grid.js</file>
    <file>page/tooltip.js</file>
    <file>page/view.js</file>
  </gresource>
</gresources>
