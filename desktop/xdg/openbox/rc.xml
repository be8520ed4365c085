<?xml version="1.0"?>
<!-- The window manager. It has no menu, and starts nothing. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme>
    <name>/etc/theme</name>
    <titleLayout>NLIMC</titleLayout>
    <animateIconify>no</animateIconify>
    <font place="ActiveWindow"><name>Liberation Sans</name><size>10</size><weight>bold</weight></font>
    <font place="InactiveWindow"><name>Liberation Sans</name><size>10</size><weight>bold</weight></font>
  </theme>
  <desktops><number>1</number></desktops>
  <keyboard>
    <!-- Alt is let go too soon for a list of windows to be shown. -->
    <keybind key="A-Tab"><action name="NextWindow"><interactive>no</interactive></action></keybind>
    <keybind key="A-S-Tab"><action name="PreviousWindow"><interactive>no</interactive></action></keybind>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <keybind key="W-d"><action name="ToggleShowDesktop"/></keybind>
    <keybind key="C-A-d"><action name="ToggleShowDesktop"/></keybind>
  </keyboard>
  <mouse>
    <context name="Client Titlebar Desktop">
      <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
      <mousebind button="Right" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
    </context>
    <context name="Titlebar">
      <mousebind button="Left" action="Drag"><action name="Move"/></mousebind>
      <mousebind button="Left" action="DoubleClick"><action name="ToggleMaximize"/></mousebind>
    </context>
    <context name="Top Left Right Bottom TLCorner TRCorner BLCorner BRCorner">
      <mousebind button="Left" action="Drag"><action name="Resize"/></mousebind>
    </context>
    <context name="Iconify">
      <mousebind button="Left" action="Click"><action name="Iconify"/></mousebind>
    </context>
    <context name="Maximize">
      <mousebind button="Left" action="Click"><action name="ToggleMaximize"/></mousebind>
    </context>
    <context name="Close">
      <mousebind button="Left" action="Click"><action name="Close"/></mousebind>
    </context>
  </mouse>
  <applications>
    <application type="normal"><focus>yes</focus></application>
    <application type="dialog"><focus>yes</focus></application>
    <application type="normal" class="Pcmanfm">
      <position force="yes"><x>center</x><y>center</y></position>
    </application>
    <application type="normal" class="Evince"><maximized>yes</maximized></application>
    <application type="normal" class="Mousepad"><maximized>yes</maximized></application>
    <application type="normal" class="libreoffice*"><maximized>yes</maximized></application>
  </applications>
</openbox_config>
