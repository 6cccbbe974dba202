`default_nettype none
// The queues that keep the voices playing while the flash is busy: a ring buffer of 128 bytes for
// each, filled by the halfword and read by the byte or halfword. The sequencer keeps their counts.
module taud_queues (
    input  wire        clk,
    input  wire        i_push,
    input  wire [9:0]  i_push_address,  // {voice, halfword}
    input  wire [15:0] i_data,
    input  wire        i_pull,          // never with i_push
    input  wire [10:0] i_pull_address,  // {voice, byte}
    input  wire        i_wide,          // give a halfword; otherwise a byte, in the high half
    output wire [15:0] o_data           // from the clock after i_pull
);
    (* no_rw_check *)
    reg [15:0] halfwords[0:1023];
    reg [15:0] halfword;
    reg        odd_byte;

    always @(posedge clk) begin
        if (i_push) halfwords[i_push_address] <= i_data;
        if (i_pull) begin
            halfword <= halfwords[i_pull_address[10:1]];
            odd_byte <= i_pull_address[0];
        end
    end

    assign o_data = i_wide ? halfword : {odd_byte ? halfword[15:8] : halfword[7:0], 8'd0};
endmodule
