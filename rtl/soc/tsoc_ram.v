`default_nettype none
// The CPU's 64 KiB behind a single port, the shape of two iCE40 SPRAMs.
// Data follows its address by a clock, and is undefined after a write.
module tsoc_ram (
    input  wire        clk,
    input  wire        i_enable,
    input  wire [13:0] i_address,
    input  wire        i_write,
    input  wire [3:0]  i_lanes,  // the bytes to write
    input  wire [31:0] i_data,
    output reg  [31:0] o_data
);
    reg [31:0] words[0:16383];

    always @(posedge clk) begin
        if (i_enable && i_write) begin
            if (i_lanes[0]) words[i_address][7:0] <= i_data[7:0];
            if (i_lanes[1]) words[i_address][15:8] <= i_data[15:8];
            if (i_lanes[2]) words[i_address][23:16] <= i_data[23:16];
            if (i_lanes[3]) words[i_address][31:24] <= i_data[31:24];
`ifdef TESSERA_POISON
            o_data <= 32'bx;
`endif
        end else if (i_enable) begin
            o_data <= words[i_address];
        end
    end
endmodule
