"""Stands in for a desktop's notification server and tray, on the session bus that it is given.

It prints a line of JSON for each thing that it is shown, and takes commands on its input.
"""

import ctypes
import json
import sys

from gi.repository import Gio, GLib

INTERFACES = Gio.DBusNodeInfo.new_for_xml("""<node>
<interface name="org.freedesktop.Notifications">
  <method name="GetCapabilities"><arg type="as" direction="out"/></method>
  <method name="Notify">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="s"/><arg type="s"/>
    <arg type="as"/><arg type="a{sv}"/><arg type="i"/><arg type="u" direction="out"/>
  </method>
</interface>
<interface name="org.kde.StatusNotifierWatcher">
  <method name="RegisterStatusNotifierItem"><arg type="s"/></method>
  <property name="IsStatusNotifierHostRegistered" type="b" access="read"/>
</interface>
</node>""").interfaces
PATHS = ["/org/freedesktop/Notifications", "/StatusNotifierWatcher"]
MENU = ("/MenuBar", "com.canonical.dbusmenu")

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
icons = []


def tell(**seen):
    print(json.dumps(seen), flush=True)


def call(name, path, interface, method, signature, *values):
    return bus.call_sync(name, path, interface, method, GLib.Variant(signature, values), None, 0, -1).unpack()


def menu():
    _, (_, _, items) = call(icons[-1], *MENU, "GetLayout", "(iias)", 0, -1, [])
    return {properties["label"]: number for number, properties, _ in items}


def answer(_bus, sender, _path, _interface, method, values, invocation):
    if method == "GetCapabilities":
        invocation.return_value(GLib.Variant("(as)", (["body", "body-markup"],)))
    elif method == "Notify":
        invocation.return_value(GLib.Variant("(u)", (1,)))
        tell(title=values[3], body=values[4])
    else:
        invocation.return_value(None)
        icons.append(sender)
        tell(menu=list(menu()))


def close_window(window):
    """Sends what a window manager does for the close button."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    protocols, delete = (x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
    client_message = (ctypes.c_long * 24)(33, 0, 1, 0, window, protocols, 32, delete)
    x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), client_message)
    x11.XCloseDisplay(display)


def obey(*_):
    command, _, subject = sys.stdin.readline().strip().partition(" ")
    if command == "close":
        close_window(int(subject))
    elif command == "choose":
        # No answer is awaited, since Quit may leave no time for one.
        click = GLib.Variant("(isvu)", (menu()[subject], "clicked", GLib.Variant("s", ""), 0))
        bus.call(icons[-1], *MENU, "Event", click, None, 0, -1)
    else:
        loop.quit()
    return True


for interface, path in list(zip(INTERFACES, PATHS, strict=True))[: 2 if "--tray" in sys.argv else 1]:
    bus.register_object(path, interface, answer, lambda *_: GLib.Variant("b", True))
    call("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName", "(su)", interface.name, 0)
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, obey)
tell(ready=True)
loop = GLib.MainLoop()
loop.run()
