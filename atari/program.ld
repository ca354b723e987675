/* A TOS program: text, data and bss end to end from address 0, entered at its first byte. */
ENTRY(_start)

SECTIONS
{
    .text 0 : { KEEP(*(.text.start)) *(.text .text.*) . = ALIGN(4); } = 0x4E714E71
    .data : { *(.rodata .rodata.* .data .data.*) . = ALIGN(4); }
    .bss : { *(.bss .bss.* COMMON) . = ALIGN(4); }
    /DISCARD/ : { *(.comment .note.* .eh_frame) }
}
