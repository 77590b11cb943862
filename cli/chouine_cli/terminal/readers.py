"""Tells whether anyone still reads a pipe, without writing to it."""

import sys

if sys.platform == "win32":
    import ctypes
    import msvcrt

    _PIPE_LOCAL_INFORMATION = 24
    _STATE = 8  # its place among the ten numbers of that structure
    _CLOSING = 4

    def is_abandoned(descriptor: int) -> bool:
        status, information = (ctypes.c_size_t * 2)(), (ctypes.c_uint32 * 10)()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        query = ctypes.windll.ntdll.NtQueryInformationFile
        query(handle, status, information, ctypes.sizeof(information), _PIPE_LOCAL_INFORMATION)
        return information[_STATE] == _CLOSING

else:
    import select

    def is_abandoned(descriptor: int) -> bool:
        poll = select.poll()
        poll.register(descriptor, select.POLLOUT)
        return any(events & (select.POLLERR | select.POLLHUP) for _descriptor, events in poll.poll(0))
