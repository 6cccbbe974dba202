`default_nettype none
// The sound block: eight voices streamed from flash and mixed, one stereo sample a line.
// audio.rdl says what it plays.
//
//   bus -> voices -> queues -> sum -> o_left, o_right
//            ^ flash
module taud (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_line_start,     // asks for a sample, and puts out the one before
    input  wire        i_top_line,

    input  wire        i_write,          // held until o_ack, which takes up to 100 clocks
    input  wire [5:0]  i_word,
    input  wire [23:0] i_data,
    output wire        o_ack,

    input  wire        i_flash_claimed,  // see tsoc_flash for these seven
    output wire        o_fed,
    output wire        o_burst,
    output wire        o_read,
    output wire [22:0] o_halfword,
    input  wire        i_read_done,
    input  wire [15:0] i_read_data,

    output wire [15:0] o_left,           // signed
    output wire [15:0] o_right,
    output wire        o_underrun        // a clock for each sample that a voice could not give
);
    wire        push, silence, pull, wide, add;
    wire [8:0]  push_place;
    wire [9:0]  pull_place;
    wire [7:0]  left_volume, right_volume;
    taud_voices voices (
        .clk(clk), .rst(rst), .i_line_start(i_line_start), .i_top_line(i_top_line),
        .i_write(i_write), .i_word(i_word), .i_data(i_data), .o_ack(o_ack),
        .i_flash_claimed(i_flash_claimed), .o_fed(o_fed), .o_burst(o_burst), .o_read(o_read),
        .o_halfword(o_halfword), .i_read_done(i_read_done),
        .o_push(push), .o_silence(silence), .o_push_place(push_place),
        .o_pull(pull), .o_pull_place(pull_place), .o_wide(wide),
        .o_add(add), .o_left_volume(left_volume), .o_right_volume(right_volume),
        .o_underrun(o_underrun)
    );

    wire [15:0] sample;
    taud_queues queues (
        .clk(clk),
        .i_push(push), .i_push_place(push_place), .i_data(silence ? 16'd0 : i_read_data),
        .i_pull(pull), .i_pull_place(pull_place), .i_wide(wide), .o_sample(sample)
    );

    taud_sum left (
        .clk(clk), .rst(rst), .i_line_start(i_line_start),
        .i_add(add), .i_sample(sample), .i_volume(left_volume), .o_level(o_left)
    );
    taud_sum right (
        .clk(clk), .rst(rst), .i_line_start(i_line_start),
        .i_add(add), .i_sample(sample), .i_volume(right_volume), .o_level(o_right)
    );
endmodule
