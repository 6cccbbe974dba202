`default_nettype none
`include "taud_registers.vh"
// The mixer: sixteen voices and a score, streamed from flash and mixed to one stereo sample a line.
// audio.rdl says what it plays. docs/mixer.md says how, and has a glossary.
//
//   bus -> sequencer -> queues -> level -> sum -> o_left, o_right
//           ^ flash
module taud (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_line_start,     // asks for a sample, and puts out the one before
    input  wire        i_top_line,       // throughout line 0, on which waiting voices begin

    input  wire        i_write,          // held until o_ack, which waits for this line's mix
    input  wire [7:0]  i_address,        // of a register; counts words
    input  wire [23:0] i_data,
    output wire        o_ack,

    input  wire        i_flash_claimed,  // firmware has the flash to itself, so begin no burst
    output wire        o_fed,            // no queue wants more, so the flash may be claimed
    output wire        o_urgent,         // a queue is low, so the CPU should keep off the flash
    output wire        o_burst,          // high throughout a run of reads at consecutive addresses
    output wire        o_read,           // held until i_read_done
    output wire [22:0] o_read_address,   // counts halfwords
    input  wire        i_read_done,
    input  wire [15:0] i_read_data,

    output wire [15:0] o_left,           // signed
    output wire [15:0] o_right,
    output wire        o_underrun        // a clock for each sample that a queue could not give
);
    wire        push, pull, running, wide, smooth, blocks, add;
    wire [4:0]  step;
    wire [9:0]  push_address;
    wire [11:0] pull_address, fraction;
    wire [10:0] gain;
    wire [31:0] loaded;  // from the sequencer's RAM: a voice's history, and later its VOLUME
    wire [31:0] history;
    wire [15:0] pulled, level;
    wire        music, weigh;

    taud_sequencer sequencer (
        .clk(clk), .rst(rst), .i_line_start(i_line_start), .i_top_line(i_top_line),
        .i_write(i_write), .i_address(i_address), .i_data(i_data), .o_ack(o_ack),
        .i_flash_claimed(i_flash_claimed), .o_fed(o_fed), .o_urgent(o_urgent), .o_burst(o_burst),
        .o_read(o_read), .o_read_address(o_read_address), .i_read_done(i_read_done),
        .i_read_data(i_read_data),
        .o_push(push), .o_push_address(push_address), .o_pull(pull), .o_pull_address(pull_address),
        .o_step(step), .o_loaded(loaded), .o_running(running), .o_smooth(smooth), .o_wide(wide),
        .o_blocks(blocks), .o_fraction(fraction), .o_music(music), .o_gain(gain),
        .i_history(history), .o_underrun(o_underrun)
    );

    taud_queues queues (
        .clk(clk), .i_push(push), .i_push_address(push_address), .i_data(i_read_data),
        .i_pull(pull), .i_pull_address(pull_address[11:1]), .o_data(pulled),
        .i_wide(wide && !blocks)
    );

    taud_level levels (
        .clk(clk), .i_step(step), .i_running(running), .i_smooth(smooth), .i_blocks(blocks),
        .i_history(loaded), .o_history(history), .i_pull(pull), .i_odd_nibble(pull_address[0]),
        .i_pulled(pulled), .i_fraction(fraction), .i_music(music), .i_gain(gain),
        .o_weigh(weigh), .o_add(add), .o_level(level)
    );

    taud_sum left (
        .clk(clk), .rst(rst), .i_line_start(i_line_start), .i_weigh(weigh),
        .i_volume({1'b0, loaded[`AUD_VOICE_VOLUME_LEFT]}), .i_add(add), .i_level(level),
        .o_sample(o_left)
    );
    taud_sum right (
        .clk(clk), .rst(rst), .i_line_start(i_line_start), .i_weigh(weigh),
        .i_volume({1'b0, loaded[`AUD_VOICE_VOLUME_RIGHT]}), .i_add(add), .i_level(level),
        .o_sample(o_right)
    );
endmodule
