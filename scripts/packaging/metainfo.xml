<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{identifier}</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Dice Games</name>
  <summary>Play Yacht, or Ship, Captain and Crew</summary>
  <description>
    <p>
      Two games of five dice, to play alone, with friends at one keyboard, or against the computer.
      A hint says why a move is best, a review tells luck from skill, and every move is saved.
    </p>
  </description>
  <launchable type="desktop-id">dicegames.desktop</launchable>
  <provides>
    <binary>dicegames</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
