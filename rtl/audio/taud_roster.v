`default_nettype none
`include "taud_registers.vh"
// Knows which streams are playing and which voices are the music's, by watching the writes to the
// registers. This cannot live in the sequencer's RAM, because a reset or a single write may have to
// change it for many streams at once.
module taud_roster (
    input  wire        clk,
    input  wire        rst,

    input  wire        i_cpu_writes,
    input  wire        i_score_writes,
    input  wire        i_ends,          // a stream has played out; i_address is then one of its words
    input  wire [7:0]  i_address,       // {stream, register}
    input  wire [11:0] i_data,

    input  wire [4:0]  i_stream,        // a voice, or 16 for the score
    output wire        o_playing,       // that stream is playing, or waiting to
    output wire        o_music,         // it is a music voice
    output reg         o_pause,         // the MUSIC register
    output reg  [10:0] o_gain
);
    localparam [16:0] SCORE = 17'h10000, MUSIC_VOICES = 17'h0ff03;

    reg [16:0] playing;
    reg        score_started;  // and not stopped since, though it may have played out

    assign o_playing = i_stream[4] ? playing[16] : playing[{1'b0, i_stream[3:0]}];
    assign o_music   = score_started && !i_stream[4] && MUSIC_VOICES[{1'b0, i_stream[3:0]}];

    always @(posedge clk) begin : watch
        reg [7:0]  register;  // as if of voice 0
        reg        play, to_score, stops_music;
        reg        sets, starts;  // this settles whether its stream plays; it makes it play
        reg [16:0] chosen;        // that stream's bit, if it is being set

        if (i_cpu_writes || i_score_writes || i_ends) begin
            register = {5'd0, i_address[2:0]};
            play     = i_data[`AUD_VOICE_CONTROL_PLAY];
            to_score = i_address == `AUD_SCORE_CONTROL;

            starts = register == `AUD_VOICE_CONTROL(0) && play;
            sets   = register == `AUD_VOICE_CONTROL(0) || i_ends || i_score_writes
                     && (register == `AUD_VOICE_END(0) || register == `AUD_VOICE_LOOP(0));
            stops_music = i_cpu_writes && (to_score ? !play : score_started
                          && (i_address == `AUD_VOICE_CONTROL(0)
                              || i_address == `AUD_VOICE_CONTROL(1)));

            chosen = {16'd0, sets} << i_address[7:3];
            playing <= playing & ~chosen & ~({17{stops_music}} & (SCORE | MUSIC_VOICES))
                       | {17{starts}} & chosen;
            if (to_score && starts) score_started <= 1'b1;
            if (stops_music) score_started <= 1'b0;

            if (i_cpu_writes && i_address == `AUD_MUSIC)
                {o_pause, o_gain} <= {i_data[`AUD_MUSIC_PAUSE], i_data[`AUD_MUSIC_GAIN]};
        end
        if (rst) {playing, score_started, o_pause, o_gain} <= 30'd0;
    end
endmodule
