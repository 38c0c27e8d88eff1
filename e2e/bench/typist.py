"""Presses real keys on the X display, and watches the display for their effect. It knows nothing of the window.

typist.py ready                         when, in ms since 1970, a key first lands in a text field
typist.py waits KEYS X Y WIDTH HEIGHT   for each key, the ms until that part of the screen changes
"""

import ctypes
import itertools
import json
import sys
import time
from ctypes import POINTER, c_char_p, c_int, c_uint, c_ulong, c_void_p

PATIENCE = 30
PRIMARY_SELECTION, Z_PIXMAP, ALL_PLANES = 1, 2, 0xFFFFFF
# Letters are typed and rubbed out in runs of this length, so that the text stays on one line.
RUN = 20


class Image(ctypes.Structure):
    _fields_ = [("size_offset_and_format", c_int * 4), ("data", c_void_p), ("layout", c_int * 5), ("stride", c_int)]


def bind(library, name, result, *arguments):
    function = getattr(ctypes.CDLL(library), name)
    function.restype, function.argtypes = result, arguments
    return function


display = bind("libX11.so.6", "XOpenDisplay", c_void_p, c_char_p)(None) or sys.exit("There is no display.")


def on_display(name, result, *arguments, library="libX11.so.6"):
    function = bind(library, name, result, c_void_p, *arguments)
    return lambda *values: function(display, *values)


symbol_of = bind("libX11.so.6", "XStringToKeysym", c_ulong, c_char_p)
destroy_image = bind("libX11.so.6", "XDestroyImage", c_int, POINTER(Image))
code_of = on_display("XKeysymToKeycode", ctypes.c_ubyte, c_ulong)
flush = on_display("XFlush", c_int)
owner_of = on_display("XGetSelectionOwner", c_ulong, c_ulong)
get_image = on_display("XGetImage", POINTER(Image), c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int)
fake_key = on_display("XTestFakeKeyEvent", c_int, c_uint, c_int, c_ulong, library="libXtst.so.6")
fake_motion = on_display("XTestFakeMotionEvent", c_int, c_int, c_int, c_int, c_ulong, library="libXtst.so.6")
root = on_display("XDefaultRootWindow", c_ulong)()


def press(*chord):
    codes = [code_of(symbol_of(name.encode())) for name in chord]
    for code in codes:
        fake_key(code, True, 0)
    for code in reversed(codes):
        fake_key(code, False, 0)
    flush()


def pixels(x, y, width, height):
    image = get_image(root, x, y, width, height, ALL_PLANES, Z_PIXMAP)
    data = ctypes.string_at(image.contents.data, image.contents.stride * height)
    destroy_image(image)
    return data


def until(is_done, seconds):
    end = time.monotonic() + seconds
    while not is_done():
        if time.monotonic() > end:
            return False
        time.sleep(0.002)
    return True


def ready():
    """A letter that has landed can be selected, and the window then claims the display's selection."""
    until(lambda: not owner_of(PRIMARY_SELECTION), PATIENCE) or sys.exit("Another window holds the selection.")
    # With no window manager, keys go to the window under the pointer.
    fake_motion(-1, 1200, 780, 0)
    flush()
    print("typing", flush=True)
    end = time.monotonic() + PATIENCE
    while time.monotonic() < end:
        press("x")
        press("Shift_L", "Left")
        if until(lambda: owner_of(PRIMARY_SELECTION), 0.02):
            landed = time.time() * 1000
            # Leaves a caret, as a user would.
            press("End")
            return landed
    sys.exit("No key landed.")


def waits(count, *area):
    """The caret does not blink between keys this close, so only the key can change the area."""
    keys = itertools.cycle(["m"] * RUN + ["BackSpace"] * RUN)
    # Uneven pauses keep the keys from falling into step with the frames.
    pauses = itertools.cycle([0.051, 0.073, 0.062, 0.089, 0.057, 0.068, 0.080])

    def wait_for(key):
        time.sleep(next(pauses))
        before, pressed = pixels(*area), time.monotonic()
        press(key)
        until(lambda: pixels(*area) != before, PATIENCE) or sys.exit("A key was never shown.")
        return (time.monotonic() - pressed) * 1000

    # This one stops the blinking, which could pass for it.
    wait_for("m")
    time.sleep(0.2)
    return [wait_for(key) for key in itertools.islice(keys, count)]


result = {"ready": ready, "waits": waits}[sys.argv[1]](*map(int, sys.argv[2:]))
on_display("XCloseDisplay", c_int)()
print(json.dumps(result))
