`default_nettype none
// A block RAM: one write port and one read port, whose output holds until the next read.
// Reading the word that is being written gives an undefined result, as it does on an iCE40.
module tvid_ram #(
    parameter ADDRESS_BITS = 8,
    parameter DATA_BITS    = 16
) (
    input  wire                    clk,
    input  wire                    i_write,
    input  wire [ADDRESS_BITS-1:0] i_write_address,
    input  wire [DATA_BITS-1:0]    i_data,
    input  wire                    i_read,
    input  wire [ADDRESS_BITS-1:0] i_read_address,
    output reg  [DATA_BITS-1:0]    o_data
);
    (* no_rw_check, ram_style = "block" *)
    reg [DATA_BITS-1:0] words[0:2**ADDRESS_BITS-1];

    always @(posedge clk) begin
        if (i_read) o_data <= words[i_read_address];
        if (i_write) words[i_write_address] <= i_data;
`ifdef TESSERA_POISON
        if (i_read && i_write && i_read_address == i_write_address) o_data <= {DATA_BITS{1'bx}};
`endif
    end
endmodule
