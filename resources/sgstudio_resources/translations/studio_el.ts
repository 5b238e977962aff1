<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="el" sourcelanguage="en">
  <context>
    <name>sgstudio</name>
    <message>
      <source>The studio needs a system library ({reason}). On Debian or Ubuntu, install libegl1, libgl1, libxkbcommon-x11-0 and libdbus-1-3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no screen to open the studio on. Run “sgstudio --help” for the commands.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The studio needs the system package libxcb-cursor0. On Debian or Ubuntu, run: sudo apt install libxcb-cursor0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Progress</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stopping…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>about {seconds} s left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>about {minutes} min left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file} could not be used ({reason}). Check that its drive is connected and that you may use it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stopped. What was finished is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Videos</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The project could not be opened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop the work that is running?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{work}” has not finished. What it has done so far is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop and close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exhibits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Signers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Record</source>
      <comment>page</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Takes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Train</source>
      <comment>page</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export</source>
      <comment>page</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Project</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Synthetic data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These signers are generated. Their figures say nothing about real people.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Menu</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
