`default_nettype none
`include "taud_registers.vh"
// Works out a voice's *level*, which is its sample for this line before the volume is applied. It
// takes what the voice's queue gives, and follows the sequencer's steps.
//
// Decoding a block, interpolating and fading are all sums of samples times weights, so one DSP
// block does all three. A step chooses a term, the next clock adds it, and in the clock after that
// the sum can be used. Weights are in 4096ths.
module taud_level (
    input  wire        clk,
    input  wire [4:0]  i_step,        // see taud_steps.vh
    input  wire        i_running,     // the voice has begun, so it has a history
    input  wire        i_smooth,      // these two as in its CONTROL
    input  wire        i_blocks,
    input  wire [31:0] i_history,     // its last two samples: loaded in DECIDE,
    output wire [31:0] o_history,     // and ready to be saved in SMOOTH_NEWER

    input  wire        i_pull,        // the queue is being read
    input  wire        i_odd_nibble,  // with i_pull: a block's number is in the byte's high half
    input  wire [15:0] i_pulled,      // what was read, from the clock after

    input  wire [11:0] i_fraction,    // of the way from the older sample to the newer
    input  wire        i_music,       // in SMOOTH_NEWER: it is a music voice, and so is faded
    input  wire [10:0] i_gain,        // MUSIC.GAIN

    output reg         o_weigh,       // the clock after SMOOTH_NEWER: taud_sum takes the volume
    output reg         o_add,         // four clocks after it: taud_sum takes o_level
    output wire [15:0] o_level        // signed
);
    `include "taud_steps.vh"

    localparam signed [15:0] ONE = 16'sd4096, HALF = 16'sd2048;

    reg signed [15:0] older, newer;  // the voice's last two samples
    reg               arrives;       // a new one, in this clock
    reg        [5:0]  header;        // of its block
    reg               odd_nibble;

    reg signed [15:0] sample, weight;  // the term that is being added
    reg signed [31:0] sum;
    reg               adding;

    // The last term scales the level by the music's gain, or by one. It overlaps the start of the
    // next voice's visit, and so costs no time.
    reg fade, fading;  // that term is being chosen; it is being added
    reg faded_voice;   // the gain applies

    assign o_history = {older, newer};
    assign o_level   = sum[27:12];

    function signed [15:0] by_predictor(input signed [15:0] one, two, three);
        case (header[`AUD_BLOCK_HEADER_PREDICTOR])
            2'd0:    by_predictor = 16'sd0;
            2'd1:    by_predictor = one;
            2'd2:    by_predictor = two;
            default: by_predictor = three;
        endcase
    endfunction

    always @(posedge clk) begin : terms
        reg               used, first;  // this step has a term; it begins a new sum
        reg signed [15:0] its_sample, its_weight;

        {used, first, its_sample, its_weight} = {2'b10, newer, ONE};
        case (i_step)
            PREDICT_NEWER: {first, its_weight} = {1'b1, by_predictor(ONE, ONE + ONE, ONE + HALF)};
            PREDICT_OLDER: {its_sample, its_weight} = {older, by_predictor(16'sd0, -ONE, -HALF)};
            CORRECT: begin
                its_sample = {odd_nibble ? i_pulled[15:12] : i_pulled[11:8], 12'd0};
                its_weight = 16'sd1 << header[`AUD_BLOCK_HEADER_SHIFT];
            end
            // The older sample's weight is 4096 - f, or ~f + 1. Making the 1 a term saves an adder.
            SMOOTH_OLDER: {first, its_sample, its_weight} = {1'b1, older, 4'd0, ~i_fraction};
            SMOOTH_UNIT:  {its_sample, its_weight} = {older, 16'd1};
            SMOOTH_NEWER: begin
                first = !i_smooth;
                if (i_smooth) its_weight = {4'd0, i_fraction};
            end
            default: begin  // the fade, if it is due
                {used, first, its_sample} = {fade, fade, o_level};
                if (faded_voice) its_weight = {4'd0, i_gain[9:0], 2'd0};
            end
        endcase

        adding <= used;
        if (used) {sample, weight} <= {its_sample, its_weight};
        if (first || adding) sum <= first ? 32'sd0 : sum + sample * weight;
    end

    always @(posedge clk) begin
        arrives <= i_pull && !i_blocks || i_step == DECODED;
        if (i_step == DECIDE) {older, newer} <= i_running ? i_history : 32'd0;
        else if (arrives) {older, newer} <= {newer, i_blocks ? o_level : i_pulled};

        if (i_step == TAKE_NIBBLE) {header, odd_nibble} <= {i_pulled[13:8], i_odd_nibble};
        if (i_step == SMOOTH_NEWER) faded_voice <= i_music && !i_gain[10];
        {o_weigh, fade, fading, o_add} <= {i_step == SMOOTH_NEWER, o_weigh, fade, fading};
    end
endmodule
