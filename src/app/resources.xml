<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hitloom/Editor">
    <file>style.css</file>
    <file>dark.css</file>
  </gresource>
  <gresource prefix="/org/hitloom/Editor/icons/scalable/apps">
    <file>org.hitloom.Editor.svg</file>
  </gresource>
  <gresource prefix="/org/hitloom/Editor/icons/scalable/actions">
    <file>hitloom-capsule-symbolic.svg</file>
    <file>hitloom-circle-symbolic.svg</file>
    <file>hitloom-cut-symbolic.svg</file>
    <file>hitloom-duplicate-symbolic.svg</file>
    <file>hitloom-fit-symbolic.svg</file>
    <file>hitloom-flip-x-symbolic.svg</file>
    <file>hitloom-flip-y-symbolic.svg</file>
    <file>hitloom-grid-symbolic.svg</file>
    <file>hitloom-hide-symbolic.svg</file>
    <file>hitloom-hit-symbolic.svg</file>
    <file>hitloom-lock-symbolic.svg</file>
    <file>hitloom-merge-symbolic.svg</file>
    <file>hitloom-miss-symbolic.svg</file>
    <file>hitloom-onion-symbolic.svg</file>
    <file>hitloom-pin-bottom-symbolic.svg</file>
    <file>hitloom-pin-left-symbolic.svg</file>
    <file>hitloom-pin-right-symbolic.svg</file>
    <file>hitloom-pin-top-symbolic.svg</file>
    <file>hitloom-point-symbolic.svg</file>
    <file>hitloom-polygon-symbolic.svg</file>
    <file>hitloom-properties-symbolic.svg</file>
    <file>hitloom-rect-symbolic.svg</file>
    <file>hitloom-select-symbolic.svg</file>
    <file>hitloom-shrink-symbolic.svg</file>
    <file>hitloom-solid-symbolic.svg</file>
    <file>hitloom-solo-symbolic.svg</file>
    <file>hitloom-split-symbolic.svg</file>
    <file>hitloom-tiles-symbolic.svg</file>
    <file>hitloom-zoom-fit-symbolic.svg</file>
  </gresource>
</gresources>
