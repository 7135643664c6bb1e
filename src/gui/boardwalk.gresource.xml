<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/boardwalk/Boardwalk">
    <file>answer-panel.ui</file>
    <file>answer-row.ui</file>
    <file>controls.ui</file>
    <file>figure-pane.ui</file>
    <file>group-line.ui</file>
    <file>leaper-grid.ui</file>
    <file>offer.ui</file>
    <file>option-row.ui</file>
    <file>page.ui</file>
    <file>piece-chooser.ui</file>
    <file>piece-list.ui</file>
    <file>piece-row.ui</file>
    <file>player.ui</file>
    <file>run-bar.ui</file>
    <file>set-row.ui</file>
    <file>text-row.ui</file>
    <file>tool-bar.ui</file>
    <file>view-tools.ui</file>
    <file>window.ui</file>
    <file>zoom-bar.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/boardwalk/Boardwalk/icons/scalable/actions">
    <file alias="boardwalk-place-symbolic.svg">icons/boardwalk-place-symbolic.svg</file>
    <file alias="boardwalk-reach-symbolic.svg">icons/boardwalk-reach-symbolic.svg</file>
    <file alias="boardwalk-walk-symbolic.svg">icons/boardwalk-walk-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/boardwalk/Boardwalk/icons/scalable/apps">
    <file alias="io.github.boardwalk.Boardwalk.svg">icons/hicolor/scalable/apps/io.github.boardwalk.Boardwalk.svg</file>
  </gresource>
</gresources>
