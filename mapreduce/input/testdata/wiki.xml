<?xml version="1.0"?>
<wiki>
  <page>Oslo</page>
  <page>Rome
  </page>
</wiki>
