// Generated from rtl/audio/audio.rdl by `make registers`. Do not edit.
// Addresses are word offsets in a block, and fields are bit ranges.
`ifndef TAUD_REGISTERS_VH
`define TAUD_REGISTERS_VH

`define AUD_VOICE_START(i) (6'h0 + 6'd8 * (i))
`define AUD_VOICE_START_HALFWORD 23:1

`define AUD_VOICE_END(i) (6'h1 + 6'd8 * (i))
`define AUD_VOICE_END_HALFWORD 23:1

`define AUD_VOICE_LOOP(i) (6'h2 + 6'd8 * (i))
`define AUD_VOICE_LOOP_HALFWORD 23:1

`define AUD_VOICE_PITCH(i) (6'h3 + 6'd8 * (i))
`define AUD_VOICE_PITCH_STEP 13:0

`define AUD_VOICE_VOLUME(i) (6'h4 + 6'd8 * (i))
`define AUD_VOICE_VOLUME_LEFT 7:0
`define AUD_VOICE_VOLUME_RIGHT 15:8

`define AUD_VOICE_CONTROL(i) (6'h5 + 6'd8 * (i))
`define AUD_VOICE_CONTROL_PLAY 0
`define AUD_VOICE_CONTROL_REPEAT 1
`define AUD_VOICE_CONTROL_WIDE 2

`endif
