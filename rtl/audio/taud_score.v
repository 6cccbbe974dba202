`default_nettype none
`include "taud_registers.vh"
// Reads the score's words: counts out its waits, and says where its writes go.
module taud_score (
    input  wire        clk,
    input  wire        i_line_start,
    input  wire        i_restart,    // forget the wait
    input  wire        i_count,      // one line of the wait has passed
    input  wire        i_take,       // the score's next word is here
    input  wire [31:0] i_word,       // a SCORE_WRITE or a SCORE_WAIT

    output wire        o_waiting,    // it is not yet time for the next word
    output reg         o_go,         // waiting music voices begin: from i_take until the next line
    output reg         o_is_write,   // these three describe the word last taken
    output reg  [6:0]  o_register,
    output wire        o_is_address  // it writes START, END or LOOP, so BASE must be added
);
    reg [15:0] lines;  // still to wait

    assign o_waiting    = !o_is_write && lines != 16'd0;
    assign o_is_address = {5'd0, o_register[2:0]} <= `AUD_VOICE_LOOP(0);

    wire unused = &i_word[23:17];

    always @(posedge clk) begin
        if (i_line_start) o_go <= 1'b0;
        if (i_take) begin
            o_is_write <= i_word[`AUD_SCORE_WRITE_IS_WRITE];
            o_register <= i_word[`AUD_SCORE_WRITE_REGISTER];
            o_go       <= i_word[`AUD_SCORE_WAIT_GO] && !i_word[`AUD_SCORE_WRITE_IS_WRITE];
            lines      <= i_word[`AUD_SCORE_WAIT_LINES];
        end else if (i_count) begin
            lines <= lines - 16'd1;
        end
        if (i_restart) o_is_write <= 1'b1;
    end
endmodule
