<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>page/page.css</file>
    <file>page/page.html</file>
    <file>page/page.js</file>
  </gresource>
</gresources>
